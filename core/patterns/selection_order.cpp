#include "core/patterns/selection_order.h"

namespace tdlens {
namespace {

/// The first thing in which two ranks differ.
struct Difference {
  bool isAhead;
  const char *ifAhead;
  const char *ifBehind;
};

/// An untouched pattern keeps the place of its record. Variants and copies for modes are made
/// later, in the order in which `llvm-tblgen` goes through the patterns.
Difference compareAges(const Rank &one, const Rank &other) {
  const WrittenPattern *own = one.copy.pattern, *theirs = other.copy.pattern;
  if (one.isPerMode != other.isPerMode)
    return {other.isPerMode, "its types do not depend on the mode", "its types depend on the mode"};
  if (one.copy.form->isVariant != other.copy.form->isVariant)
    return {other.copy.form->isVariant, "it is not a variant", "it is a variant"};
  if (own == theirs)
    return {one.copy.form < other.copy.form, "it is an earlier form of the same pattern",
            "it is a later form of the same pattern"};
  bool isDerived = one.isPerMode || one.copy.form->isVariant;
  if (isDerived && own->kind != theirs->kind)
    return {takesPrecedence(own, theirs), "it is an instruction's own pattern",
            "it is not an instruction's own pattern"};
  if (isDerived && own->kind == PatternKind::Separate)
    return {takesPrecedence(own, theirs), "its name sorts earlier", "its name sorts later"};
  return {own->record->index() < theirs->record->index(), "it is defined earlier",
          "it is defined later"};
}

Difference compare(const Rank &one, const Rank &other) {
  if (one.isVector != other.isVector)
    return {other.isVector, "it is not a vector", "it is a vector"};
  if (one.isFloat != other.isFloat)
    return {other.isFloat, "it is not floating-point", "it is floating-point"};
  if (one.complexity != other.complexity)
    return {one.complexity > other.complexity, "its complexity is higher",
            "its complexity is lower"};
  if (one.cost != other.cost)
    return {one.cost < other.cost, "its result costs less", "its result costs more"};
  if (one.codeSize != other.codeSize)
    return {one.codeSize < other.codeSize, "its `CodeSize` is lower", "its `CodeSize` is higher"};
  return compareAges(one, other);
}

ValueTypeId rootTypeOf(const PatternContext &context, PatternCopy copy) {
  const Node &root = *copy.form->source;
  llvm::ArrayRef<ValueTypeId> types;
  if (root.resultCount != 0)
    types = context.typeSets.typesIn(root.types()[0], copy.mode);
  return types.empty() ? context.target.valueTypes().known().other : types.front();
}

/// Several `SDNode`s may stand for one opcode, as `st` and `ist` do.
Value opcodeOf(Catalog &catalog, const Record &root) {
  Value opcode =
      catalog.is(root, Role::Operator) ? RecordReader(catalog, root).optional("Opcode") : Value();
  return opcode ? opcode : root.value();
}

} // namespace

Rank::Rank(const PatternContext &context, PatternCopy copy)
    : copy(copy), type(rootTypeOf(context, copy)),
      isVector(context.target.valueTypes()[type].isVector),
      isFloat(context.target.valueTypes()[type].isFloat), complexity(complexityOf(context, copy)),
      isPerMode(copy.form->copies != maskOf(defaultMode) ||
                copy.form->modes != context.target.modes().all()) {
  constexpr uint32_t customInsertionCost = 10;
  for (const Instruction *instruction : copy.pattern->instructions) {
    RecordReader reader(context.catalog, *instruction->record);
    cost += 1 + (reader.optional("usesCustomInserter").asInteger() == 1 ? customInsertionCost : 0);
    codeSize += static_cast<uint32_t>(reader.optional("CodeSize").asInteger().value_or(0));
  }
}

bool Rank::operator<(const Rank &other) const { return compare(*this, other).isAhead; }

llvm::StringRef describeOrder(const Rank &subject, const Rank &other) {
  Difference difference = compare(subject, other);
  return difference.isAhead ? difference.ifAhead : difference.ifBehind;
}

llvm::SmallVector<const Record *, 2> rootsOf(const PatternContext &context, PatternCopy copy) {
  const Symbol &symbol = *copy.form->source->symbol;
  const RecordTable &records = context.catalog.records();
  llvm::SmallVector<const Record *, 2> roots;
  if (symbol.isComplex()) {
    if (Value list = RecordReader(context.catalog, *symbol.record).optional("RootNodes");
        list.is(ValueKind::List))
      for (Value element : list.elements())
        roots.push_back(element.asRecord());
  } else if (symbol.is(SymbolKind::Integer)) {
    roots.push_back(records.findDef("imm"));
  } else if (symbol.is(SymbolKind::ConstantVector)) {
    bool isScalable = context.target.valueTypes()[rootTypeOf(context, copy)].isScalableVector;
    roots.push_back(records.findDef(isScalable ? "splat_vector" : "build_vector"));
  }
  llvm::erase(roots, nullptr);
  if (roots.empty() && symbol.record)
    roots.push_back(symbol.record);
  return roots;
}

std::vector<Rank> rankByRoot(const PatternSet &set, llvm::ArrayRef<const Record *> roots,
                             Mode mode) {
  const PatternContext &context = set.context();
  llvm::SmallVector<Value, 2> opcodes;
  for (const Record *root : roots)
    opcodes.push_back(opcodeOf(context.catalog, *root));
  llvm::DenseMap<const Symbol *, bool> verdicts;
  auto hasRoot = [&](PatternCopy copy) {
    const Symbol *symbol = copy.form->source->symbol;
    auto [verdict, isNew] = verdicts.try_emplace(symbol);
    if (isNew || symbol->is(SymbolKind::ConstantVector))
      verdict->second = llvm::any_of(rootsOf(context, copy), [&](const Record *root) {
        return llvm::is_contained(opcodes, opcodeOf(context.catalog, *root));
      });
    return verdict->second;
  };

  std::vector<Rank> ranks;
  for (const WrittenPattern *pattern : set.patterns())
    for (const Form &form : pattern->forms)
      if (PatternCopy copy = copyIn(mode, *pattern, form);
          (form.modes & maskOf(mode)) != 0 && hasRoot(copy) && set.isSelected(form))
        ranks.emplace_back(context, copy);
  std::sort(ranks.begin(), ranks.end());
  return ranks;
}

} // namespace tdlens
