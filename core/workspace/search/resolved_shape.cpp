#include "core/workspace/search/resolved_shape.h"

namespace tdlens {
namespace {

/// Nothing if it may have any number.
std::optional<size_t> operandCountOf(const Symbol &symbol) {
  if (symbol.is(SymbolKind::Cast))
    return 1;
  if (symbol.is(SymbolKind::Fragment))
    return symbol.as<FragmentSymbol>().parameters.size();
  if (symbol.is(SymbolKind::Operator) && symbol.as<OperatorSymbol>().profile.operandCount >= 0)
    return symbol.as<OperatorSymbol>().profile.operandCount;
  return std::nullopt;
}

class ShapeResolver {
public:
  ShapeResolver(PatternContext &context, Vocabulary &vocabulary)
      : context_(context), catalog_(context.catalog), vocabulary_(vocabulary) {}

  ResolvedShape resolve(const Shape &shape) {
    ResolvedShape resolved;
    resolved.number = shape.number;
    llvm::ArrayRef<Shape> operands = shape.operands;
    if (!shape.name.empty())
      resolveName(shape.name, resolved, operands);
    for (const std::vector<llvm::StringRef> &names : shape.types) {
      TypeList &types = resolved.types.emplace_back();
      for (llvm::StringRef name : names)
        for (TypeInMode entry : vocabulary_.valueType(name))
          insertSorted(types, entry.type);
    }
    for (llvm::StringRef name : shape.predicates)
      if (const Record *fragment = vocabulary_.fragment(name))
        resolved.predicates.push_back(fragment);
    resolved.needsInference = !resolved.types.empty() || !resolved.predicates.empty();
    for (const Shape &operand : operands)
      resolved.needsInference |= resolved.operands.emplace_back(resolve(operand)).needsInference;
    return resolved;
  }

private:
  void resolveName(llvm::StringRef name, ResolvedShape &resolved, llvm::ArrayRef<Shape> &operands) {
    const RecordTable &records = catalog_.records();
    resolved.base = records.findDef(name) ? nullptr : records.findClass(name);
    resolved.record = resolved.base ? nullptr : vocabulary_.node(name);
    if (!resolved.record)
      return;
    const Record &record = *resolved.record;
    if (catalog_.is(record, Role::ValueType))
      resolved.type = context_.target.valueTypes().read(record).value;
    else if (!catalog_.is(record, Role::Operator) && !catalog_.is(record, Role::Fragment))
      return;

    const Symbol &symbol = context_.symbols.head(record);
    if (symbol.fault)
      return;
    if (symbol.is(SymbolKind::Fragment))
      if (const auto &fragment = symbol.as<FragmentSymbol>();
          fragment.body && !fragment.body->fault)
        resolved.fragment = &fragment;
    // `llvm-tblgen` prints an intrinsic as a call with its number.
    if (symbol.builtin == Builtin::IntrinsicCall && !operands.empty() && operands[0].number) {
      if (const Intrinsic *intrinsic = context_.intrinsics.withNumber(*operands[0].number)) {
        resolved.record = intrinsic->record;
        operands = operands.drop_front();
      }
    } else if (std::optional<size_t> count = operandCountOf(symbol);
               count && operands.size() > *count) {
      vocabulary_.report(
          {operands[*count].text, quoted(record) + " takes " + counted(*count, "operand")});
      operands = operands.take_front(*count);
    }
  }

  PatternContext &context_;
  Catalog &catalog_;
  Vocabulary &vocabulary_;
};

} // namespace

ResolvedShape resolveShape(PatternContext &context, Vocabulary &vocabulary, const Shape &shape) {
  return ShapeResolver(context, vocabulary).resolve(shape);
}

} // namespace tdlens
