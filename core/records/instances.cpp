#include "core/records/instances.h"

#include "core/syntax/iterators.h"

namespace tdlens {
namespace {

using syntax::Statement;
using syntax::StatementKind;

/// The statement whose records are the instances of this one. Null for a global variable.
const Statement *scopeOf(const Statement &statement) {
  bool makesNothing = llvm::is_contained({StatementKind::Declaration, StatementKind::Assignment,
                                          StatementKind::Defvar, StatementKind::Deftype,
                                          StatementKind::Assert, StatementKind::Dump},
                                         statement.kind);
  return makesNothing ? statement.enclosing : &statement;
}

bool isWrittenIn(const Record &record, const Statement &scope) {
  for (const History *history = record.history(); history; history = history->earlier)
    for (const Expansion *step = history->expansion; step; step = step->outer)
      if (syntax::isWithin(step->statement, scope))
        return true;
  return syntax::isWithin(record.statement(), scope);
}

Closure inFirstTurn(Closures &closures, Closure operation) {
  Closure body = operation[operation.expr->operands.size() - 1];
  Value list = closures.evaluate(operation[1]);
  if (!list.is(ValueKind::List) || list.elements().empty())
    return body;
  if (operation.expr->op != Op::Foldl)
    return closures.bind(body, operation[0], list[0], {});
  if (Value start = closures.evaluate(operation[0]))
    body = closures.bind(body, operation[2], start, {});
  return closures.bind(body, operation[3], list[0], {});
}

} // namespace

const Record *findInstance(const RecordTable &records, const Statement &statement,
                           const Record *preferred) {
  const Statement *scope = scopeOf(statement);
  if (!scope)
    return nullptr;
  llvm::SmallVector<const Class *> classes;
  for (const Class *each : llvm::make_second_range(records.classes))
    if (syntax::isWithin(each->statement, *scope))
      classes.push_back(each);
  auto isInstance = [&](const Record *record) {
    return llvm::any_of(classes, [&](const Class *each) { return record->isA(each); }) ||
           (scope->kind != StatementKind::Class && isWrittenIn(*record, *scope));
  };
  if (preferred && isInstance(preferred))
    return preferred;
  const auto *first = llvm::find_if(records.defs(), isInstance);
  return first == records.defs().end() ? nullptr : *first;
}

Closure closureOf(Closures &closures, const syntax::Mention &mention, const Record *instance) {
  Closure closure{nullptr, nullptr, instance};
  if (const Statement *scope = scopeOf(*mention.statement); scope && instance)
    closures.forEachContributor(Subject(*instance), {}, [&](const Contributor &contributor) {
      if (!syntax::isWithin(contributor.statement, *scope))
        return Closures::Next::GoOn;
      closure.frame = contributor.frame;
      return Closures::Next::Stop;
    });
  for (const syntax::Expr *expr : mention.path) {
    const syntax::Expr *outer = closure.expr;
    // Each operator that binds a variable has one among its first three operands.
    if (outer && outer->kind == syntax::ExprKind::Operation && outer->operands.back() == expr &&
        (isIteratorName(outer->op, 0) || isIteratorName(outer->op, 2)) &&
        closures.records().meaningOf(*expr).value && !mention.statement->broken)
      closure = inFirstTurn(closures, closure);
    closure.expr = expr;
  }
  return closure;
}

} // namespace tdlens
