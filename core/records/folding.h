// What each operator computes.
#pragma once

#include "core/records/dialect.h"
#include "core/records/evaluator.h"

namespace tdlens {

/// An operator with its operands. These may be anything: `?` passes every type check.
struct Application {
  Evaluator &evaluator;
  Op op;
  const Type *type;
  llvm::ArrayRef<Value> operands;
  const syntax::Expr *site;
  const Setting &setting;

  Value operator[](size_t index) const { return operands[index]; }
  bool has(size_t index, ValueKind kind) const { return operands[index].kind() == kind; }
  /// It is worked out at each call, so ask only where the answer matters.
  Dialect dialect() const { return Dialect::of(evaluator.records); }
  /// Reports "`!op` `complaint`".
  Value fail(const llvm::Twine &complaint) const;
};

/// The result, or null if the operands do not decide it yet.
Value fold(const Application &application);

// The parts of `fold`.
Value foldString(const Application &application);
Value foldList(const Application &application);
Value foldIteration(const Application &application);
Value foldDag(const Application &application);
Value foldRecordLookup(const Application &application);

/// Negative, zero or positive, for two numbers or two strings. Records are only equal or not.
std::optional<int> compare(Value left, Value right, bool allowRecords);

/// The names that `!foreach`, `!filter` or `!foldl` binds in its last operand.
inline llvm::ArrayRef<Value> iteratorsOf(Value value) {
  if (value.isOperation(Op::Foldl))
    return value.elements().slice(2, 2);
  if (value.isOperation(Op::Foreach) || value.isOperation(Op::Filter))
    return value.elements().take_front();
  return {};
}

} // namespace tdlens
