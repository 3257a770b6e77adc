#include "core/records/folding.h"
#include "core/records/substitution.h"

namespace tdlens {
namespace {

using Elements = llvm::SmallVector<Value, 16>;

Value likeFirst(const Application &a, llvm::ArrayRef<Value> elements) {
  return a.evaluator.list(a[0].type()->element, elements);
}

Value join(const Application &a, const Type *element, llvm::ArrayRef<Value> lists) {
  uint64_t length = 0;
  for (Value list : lists) {
    if (!list.is(ValueKind::List))
      return {};
    length += list.elements().size();
  }
  if (!a.evaluator.allowsLength(length, a.site))
    return {};
  Elements elements;
  elements.reserve(length);
  for (Value list : lists)
    llvm::append_range(elements, list.elements());
  return a.evaluator.list(element, elements);
}

Value range(const Application &a) {
  if (!llvm::all_of(a.operands, [](Value bound) { return bound.is(ValueKind::Int); }))
    return {};
  int64_t start = a[0].node().number;
  int64_t end = a[1].node().number;
  bool closed = a.op == Op::ClosedRange;
  int64_t step = closed ? (start <= end ? 1 : -1) : a[2].node().number;
  if (step == 0)
    return a.fail("cannot step by 0");

  // Unsigned, since the distance between two ints may not be one.
  auto first = static_cast<uint64_t>(start);
  auto stride = static_cast<uint64_t>(step);
  uint64_t distance = step > 0 ? end - first : first - end;
  uint64_t length = 0;
  if (closed)
    length = std::max(distance, distance + 1);
  else if (step > 0 ? start < end : start > end)
    length = ((distance - 1) / (step > 0 ? stride : 0 - stride)) + 1;
  if (!a.evaluator.allowsLength(length, a.site))
    return {};
  // Each number is looked up among all values, which is seldom in the processor's cache.
  a.evaluator.spend(8 * length);
  Elements elements;
  for (uint64_t index = 0; index < length; ++index)
    elements.push_back(a.evaluator.values.integer(static_cast<int64_t>(first + (index * stride))));
  return a.evaluator.list(a.evaluator.types.integer, elements);
}

Value splat(const Application &a) {
  if (!a[0].type() || !a.has(1, ValueKind::Int))
    return {};
  int64_t count = a[1].node().number;
  if (count < 0)
    return a.fail("is given a negative count");
  if (!a.evaluator.allowsLength(count, a.site))
    return {};
  return a.evaluator.list(a[0].type(), Elements(count, a[0]));
}

Value remove(const Application &a) {
  Elements kept;
  for (Value element : a[0].elements()) {
    a.evaluator.spend(a[1].elements().size());
    if (a.evaluator.failed())
      return {};
    if (llvm::none_of(a[1].elements(),
                      [&](Value other) { return compare(element, other, true) == 0; }))
      kept.push_back(element);
  }
  return likeFirst(a, kept);
}

/// An index out of range is left unevaluated, since it may stand in an arm that is never chosen.
Value elementAt(Value list, Value index) {
  bool inRange = index.is(ValueKind::Int) &&
                 static_cast<uint64_t>(index.node().number) < list.elements().size();
  return inRange ? list[index.node().number] : Value();
}

Value slice(const Application &a) {
  Elements elements;
  for (Value index : a[1].elements())
    if (!elements.emplace_back(elementAt(a[0], index)))
      return {};
  return likeFirst(a, elements);
}

Value applyBody(const Application &a, llvm::ArrayRef<Binding> bindings) {
  a.evaluator.spend(1);
  return ArgumentSubstitution(a.evaluator, bindings, {a.setting.inRecord, false, a.setting.self})
      .apply(a.operands.back());
}

Value mapDag(const Application &a, Value dag) {
  Evaluator::Descent descent(a.evaluator);
  if (a.evaluator.failed())
    return dag;
  Elements parts(dag.elements());
  for (size_t index = 0; index <= dag.dagSize(); ++index) {
    Value &part = parts[index];
    part = index != 0 && part.is(ValueKind::Dag) ? mapDag(a, part)
                                                 : applyBody(a, Binding::ofIterator(a[0], part));
  }
  if (dag.dagName() && !llvm::equal(parts, dag.elements()) && !a.dialect().mapKeepsName)
    parts[dag.dagSize() + 1] = {};
  return a.evaluator.checked(a.evaluator.values.compound(ValueKind::Dag, {}, dag.type(), parts));
}

} // namespace

Value foldList(const Application &a) {
  if (a.op == Op::Range || a.op == Op::ClosedRange)
    return range(a);
  if (a.op == Op::ListSplat)
    return splat(a);
  if (!a.has(0, ValueKind::List))
    return {};
  const Type *element = a[0].type()->element;
  switch (a.op) {
  case Op::Head:
  case Op::Tail:
    if (a[0].elements().empty())
      return a.fail("is given an empty list");
    return a.op == Op::Head ? a[0][0] : likeFirst(a, a[0].elements().drop_front());
  case Op::ListConcat:
    return join(a, element, a.operands);
  case Op::ListFlatten:
    return element->is(TypeKind::List) ? join(a, element->element, a[0].elements()) : a[0];
  case Op::Element:
    return elementAt(a[0], a[1]);
  case Op::ListRemove:
    return a.has(1, ValueKind::List) ? remove(a) : Value();
  default:
    return a.has(1, ValueKind::List) ? slice(a) : Value();
  }
}

Value foldIteration(const Application &a) {
  if (a.op == Op::Foreach && a.has(1, ValueKind::Dag))
    return mapDag(a, a[1]);
  if (!a.has(1, ValueKind::List))
    return {};

  if (a.op == Op::Foldl) {
    Value total = a[0];
    for (Value element : a[1].elements())
      total = applyBody(a, {Binding::ofIterator(a[2], total), Binding::ofIterator(a[3], element)});
    return total;
  }

  if (!a.type->is(TypeKind::List))
    return {};
  Elements results;
  for (Value element : a[1].elements()) {
    Value result = applyBody(a, Binding::ofIterator(a[0], element));
    if (a.op == Op::Foreach)
      results.push_back(result);
    else if (!result.asInteger())
      return {};
    else if (result.asInteger() != 0)
      results.push_back(element);
  }
  return a.evaluator.list(a.type->element, results);
}

} // namespace tdlens
