#include "core/workspace/search/shape_matcher.h"

#include "core/workspace/pattern_list.h"

#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

bool names(const ResolvedShape &shape, const Record *record) {
  return shape.base ? record && record->isA(shape.base) : record == shape.record;
}

bool hasPredicate(const Node &node, const Record *fragment) {
  for (const Mark *mark = node.predicates; mark; mark = mark->earlier)
    if (mark->fragment->record == fragment)
      return true;
  return false;
}

/// A broken pattern has only its dags, so it gets the benefit of the doubt.
bool countsAsWritten(const ResolvedShape &shape, const WrittenPattern &pattern) {
  return !shape.needsInference || pattern.isBroken;
}

} // namespace

bool ShapeMatcher::isAnywhereIn(const ResolvedShape &shape, const WrittenPattern &pattern) {
  ModeMask resultModes = 0;
  for (const Form &form : pattern.forms) {
    resultModes |= modes_ = form.modes;
    if (isIn(shape, *form.source))
      return true;
  }
  modes_ = resultModes;
  return (pattern.result && isIn(shape, *pattern.result)) ||
         (countsAsWritten(shape, pattern) && (isIn(shape, writtenSourceOf(context_, pattern)) ||
                                              isIn(shape, writtenResultOf(context_, pattern))));
}

bool ShapeMatcher::isSourceOf(const ResolvedShape &shape, const WrittenPattern &pattern) {
  for (const Form &form : pattern.forms) {
    modes_ = form.modes;
    if (fits(shape, *form.source))
      return true;
  }
  Value source = writtenSourceOf(context_, pattern);
  if (source.is(ValueKind::List))
    source = source.elements().empty() ? Value() : source[0];
  return source && countsAsWritten(shape, pattern) &&
         (fits(shape, source) || (isSet(source) && fits(shape, source.dagArguments().back())));
}

bool ShapeMatcher::isIn(const ResolvedShape &shape, const Node &root) {
  return findNode(root, [&](const Node &node) { return fits(shape, node) || isExhausted(); }) &&
         !isExhausted();
}

bool ShapeMatcher::fits(const ResolvedShape &shape, const Node &node) {
  if (!spend())
    return false;
  bool isNamed = shape.number ? node.is(SymbolKind::Integer) && node.symbol->number == *shape.number
                              : shape.isWildcard() || names(shape, node.symbol->record);
  if ((!isNamed && !shape.fragment && shape.type.empty()) || !fitsAnnotations(shape, node))
    return false;
  if (!shape.type.empty())
    return shape.operands.empty() ? isNamed || hasType(node, 0, shape.type)
                                  : hasType(node, 0, shape.type) && fits(shape.operands[0], node);
  if (!isNamed)
    return (!shape.fragment->hasPredicate || hasPredicate(node, shape.record)) &&
           llvm::any_of(shape.fragment->body->alternatives,
                        [&](const Node *body) { return fitsBody(shape, *body, node); });
  if (shape.operands.size() > node.childCount)
    return false;
  for (size_t index = 0; index < shape.operands.size(); ++index)
    if (!fits(shape.operands[index], node.child(index)))
      return false;
  return true;
}

bool ShapeMatcher::fitsAnnotations(const ResolvedShape &shape, const Node &node) const {
  if (!shape.needsInference)
    return true;
  if (shape.types.size() > node.resultCount)
    return false;
  for (size_t result = 0; result < shape.types.size(); ++result)
    if (!shape.types[result].empty() && llvm::none_of(shape.types[result], [&](ValueTypeId type) {
          return hasType(node, result, {{defaultMode, type}});
        }))
      return false;
  return llvm::all_of(shape.predicates,
                      [&](const Record *fragment) { return hasPredicate(node, fragment); });
}

bool ShapeMatcher::fitsBody(const ResolvedShape &shape, const Node &body, const Node &node) {
  bool isParameter = body.is(SymbolKind::Parameter) || body.is(SymbolKind::Variable);
  if (!spend() ||
      (!isParameter && (body.symbol != node.symbol || body.childCount != node.childCount)))
    return false;
  for (const Mark *mark = body.predicates; mark; mark = mark->earlier)
    if (!hasPredicate(node, mark->fragment->record))
      return false;
  if (isParameter) {
    llvm::ArrayRef<Value> parameters = shape.fragment->parameters;
    size_t index = llvm::find(parameters, body.name) - parameters.begin();
    return index >= shape.operands.size() || fits(shape.operands[index], node);
  }
  for (auto [required, actual] : llvm::zip(body.types(), node.types()))
    if (!mayAgree(required, actual))
      return false;
  for (size_t index = 0; index < body.childCount; ++index)
    if (!fitsBody(shape, body.child(index), node.child(index)))
      return false;
  return true;
}

bool ShapeMatcher::hasType(const Node &node, size_t result, const ModalType &type) const {
  for (ModeMask left = result < node.resultCount ? modes_ : 0; left != 0; left &= left - 1) {
    Mode mode = llvm::countr_zero(left);
    if (std::optional<ValueTypeId> wanted = typeIn(type, mode);
        wanted &&
        llvm::is_contained(context_.typeSets.typesIn(node.types()[result], mode), *wanted))
      return true;
  }
  return false;
}

/// A fragment is typed alone, so it may allow many types, or only say that one is a pointer.
bool ShapeMatcher::mayAgree(TypeSet required, TypeSet actual) const {
  if (required.isUnknown() || required == actual)
    return true;
  for (ModeMask left = modes_; left != 0; left &= left - 1) {
    Mode mode = llvm::countr_zero(left);
    for (ValueTypeId type : context_.typeSets.typesIn(required, mode))
      if (context_.target.valueTypes()[type].wildcard != Wildcard::None ||
          llvm::is_contained(context_.typeSets.typesIn(actual, mode), type))
        return true;
  }
  return false;
}

bool ShapeMatcher::isIn(const ResolvedShape &shape, Value written) {
  pending_.assign(written ? 1 : 0, written);
  while (!pending_.empty() && !isExhausted()) {
    Value value = pending_.pop_back_val();
    if (!value.is(ValueKind::List) && fitsUncast(shape, value))
      return true;
    if (value.is(ValueKind::Dag))
      llvm::append_range(pending_, value.dagArguments());
    else if (value.is(ValueKind::List) && spend())
      llvm::append_range(pending_, value.elements());
  }
  return false;
}

/// A shape need not mention the casts that are written.
bool ShapeMatcher::fits(const ResolvedShape &shape, Value written) {
  while (!fitsUncast(shape, written)) {
    if (!isCast(written))
      return false;
    written = written.dagArguments()[0];
  }
  return true;
}

bool ShapeMatcher::fitsUncast(const ResolvedShape &shape, Value written) {
  if (!spend())
    return false;
  bool isDag = written.is(ValueKind::Dag);
  Value head = isDag ? written.dagOperator() : written;
  if (shape.isWildcard()) {
    // Neither is an operator.
    if (!shape.operands.empty() && (isCast(written) || isSet(written)))
      return false;
  } else if (shape.number ? head.asInteger() != shape.number : !names(shape, head.asRecord())) {
    return false;
  }
  if (shape.operands.size() > (isDag ? written.dagSize() : 0))
    return false;
  for (size_t index = 0; index < shape.operands.size(); ++index)
    if (!fits(shape.operands[index], written.dagArguments()[index]))
      return false;
  return true;
}

bool ShapeMatcher::isCast(Value written) const {
  if (!written.is(ValueKind::Dag) || written.dagSize() != 1)
    return false;
  const Record *head = written.dagOperator().asRecord();
  return head ? context_.catalog.is(*head, Role::ValueType)
              : written.dagOperator().is(ValueKind::List);
}

bool ShapeMatcher::isSet(Value written) const {
  return set_ && written.is(ValueKind::Dag) && written.dagSize() != 0 &&
         written.dagOperator().asRecord() == set_;
}

} // namespace tdlens
