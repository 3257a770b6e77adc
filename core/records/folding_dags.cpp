#include "core/records/folding.h"

namespace tdlens {
namespace {

/// A dag taken apart, to be changed and built again.
struct DagParts {
  Value op;
  Value name;
  llvm::SmallVector<Value, 16> arguments;
  llvm::SmallVector<Value, 16> names;

  static DagParts of(Value dag) {
    return {dag.dagOperator(), dag.dagName(), llvm::SmallVector<Value, 16>(dag.dagArguments()),
            llvm::SmallVector<Value, 16>(dag.dagArgumentNames())};
  }

  Value build(Evaluator &evaluator) const {
    return evaluator.checked(evaluator.values.dag(op, name, arguments, names));
  }
};

Value nameFrom(Value value) { return value.is(ValueKind::String) ? value : Value(); }

Value joinDags(const Application &a) {
  if (!a.has(1, ValueKind::Dag))
    return {};
  Value left = a[0].dagOperator();
  Value right = a[1].dagOperator();
  auto isSettled = [](Value op) { return op.is(ValueKind::Def) || op.is(ValueKind::Unset); };
  if (!isSettled(left) || !isSettled(right))
    return {};
  if (left.is(ValueKind::Def) && right.is(ValueKind::Def) && left != right)
    return a.fail("joins dags with one operator, given " + quoted(left) + " and " + quoted(right));

  DagParts parts = DagParts::of(a[0]);
  if (!left.is(ValueKind::Def))
    parts.op = right;
  if (!parts.name)
    parts.name = a[1].dagName();
  if (parts.name && !a.dialect().joinKeepsName)
    parts.name = {};
  llvm::append_range(parts.arguments, a[1].dagArguments());
  llvm::append_range(parts.names, a[1].dagArgumentNames());
  return a.evaluator.allowsLength(parts.names.size(), a.site) ? parts.build(a.evaluator) : Value();
}

/// `!dag(op, arguments, names)`, where either list may be `?`.
Value assemble(const Application &a) {
  std::optional<size_t> size;
  for (Value list : a.operands.drop_front()) {
    if (list.is(ValueKind::Unset))
      continue;
    if (!list.is(ValueKind::List) || (size && *size != list.elements().size()))
      return {};
    size = list.elements().size();
  }
  if (!size)
    return {};

  DagParts parts{a[0], {}, {}, {}};
  for (size_t index = 0; index < *size; ++index) {
    Value name = a.has(2, ValueKind::List) ? a[2][index] : a[2];
    if (!name.is(ValueKind::String) && !name.is(ValueKind::Unset))
      return {};
    parts.arguments.push_back(a.has(1, ValueKind::List) ? a[1][index] : a[1]);
    parts.names.push_back(nameFrom(name));
  }
  return parts.build(a.evaluator);
}

/// The operators whose second operand picks an argument, by position or by name.
Value accessArgument(const Application &a) {
  llvm::ArrayRef<Value> names = a[0].dagArgumentNames();
  uint64_t index = 0;
  if (a.has(1, ValueKind::Int))
    index = a[1].node().number;
  else if (a.has(1, ValueKind::String))
    index =
        llvm::find_if(names, [&](Value name) { return name && compare(name, a[1], false) == 0; }) -
        names.begin();
  else
    return {};
  if (index >= names.size())
    return a.fail("finds no argument " + quoted(a[1]) + " in " + quoted(a[0]));

  Value unset = a.evaluator.values.unset();
  if (a.op == Op::GetDagName)
    return names[index] ? names[index] : unset;
  if (a.op == Op::GetDagArg) {
    Value argument = a[0].dagArguments()[index];
    return argument.type() && argument.type()->convertsTo(a.type) ? argument : unset;
  }
  DagParts parts = DagParts::of(a[0]);
  if (a.op == Op::SetDagArg)
    parts.arguments[index] = a[2];
  else
    parts.names[index] = nameFrom(a[2]);
  return parts.build(a.evaluator);
}

} // namespace

Value foldDag(const Application &a) {
  if (a.op == Op::Dag)
    return assemble(a);
  if (!a.has(0, ValueKind::Dag))
    return {};
  ValueTable &values = a.evaluator.values;
  switch (a.op) {
  case Op::Con:
    return joinDags(a);
  case Op::GetDagOp: {
    Value op = a[0].dagOperator();
    if (op.type() && op.type()->isA(a.type))
      return op;
    return a.fail("finds " + quoted(op) + ", which is not " + quoted(a.type));
  }
  case Op::GetDagOpName:
    return a[0].dagName() ? a[0].dagName() : a.fail("finds no name in " + quoted(a[0]));
  case Op::SetDagOp:
    // The old operator's name goes with it.
    return a.has(1, ValueKind::Def)
               ? values.dag(a[1], {}, a[0].dagArguments(), a[0].dagArgumentNames())
               : Value();
  case Op::SetDagOpName:
    return a.has(1, ValueKind::String)
               ? values.dag(a[0].dagOperator(), a[1], a[0].dagArguments(), a[0].dagArgumentNames())
               : Value();
  default:
    return accessArgument(a);
  }
}

} // namespace tdlens
