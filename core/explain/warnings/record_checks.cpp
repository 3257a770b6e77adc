#include "core/explain/warnings/record_checks.h"

#include "core/records/templates.h"
#include "core/syntax/tree.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

using syntax::Statement;
using syntax::StatementKind;

/// The `def`, and each `defm` that it went through.
llvm::SmallVector<const Statement *> statementsOf(const Record &record) {
  llvm::SmallVector<const Statement *> statements{record.statement()};
  for (const Expansion *expansion : record.expansions())
    if (expansion->statement->kind == StatementKind::Defm)
      statements.push_back(expansion->statement);
  return statements;
}

const Statement *multiclassAround(const Statement &item, llvm::ArrayRef<const Statement *> users) {
  for (const Statement *user : users)
    for (const Statement *outer = user; outer; outer = outer->enclosing)
      if (outer->kind == StatementKind::Multiclass && outer->span.contains(item.span.begin))
        return outer;
  return nullptr;
}

} // namespace

/// Counts the `let`s around a statement as one, since an inner one is meant to replace an outer.
size_t PredicateCheck::countSetters(const Statement &statement) {
  auto [entry, isNew] = setterCounts_.try_emplace(&statement);
  if (!isNew)
    return entry->second;
  auto sets = [&](const Statement *item) { return item->name == field_.text; };
  size_t count = 0;
  for (const Statement *outer = statement.enclosing; outer && count == 0; outer = outer->enclosing)
    count = outer->kind == StatementKind::Let && llvm::any_of(outer->parameters, sets) ? 1 : 0;
  count += llvm::count_if(statement.body, sets);
  for (const syntax::Expr *reference : statement.parents)
    if (const Class *parent = catalog_.records().findClass(reference->text))
      if (auto slot = parent->body.layout.slotOf(field_.interned))
        if (Value given = parent->body.values[*slot];
            !given.is(ValueKind::Unset) && !(given.is(ValueKind::List) && given.elements().empty()))
          ++count;
  return entry->second = count;
}

bool PredicateCheck::maySetTwice(const Record &record) {
  size_t count = 0;
  for (const Statement *statement : statementsOf(record))
    count += countSetters(*statement);
  return count > 1;
}

void PredicateCheck::check(const Record &record, Findings &findings) {
  Value kept = record.field(field_.interned);
  if (!record.statement() || !kept.is(ValueKind::List) || !maySetTwice(record))
    return;
  llvm::SmallVector<Setter, 4> setters = catalog_.settersOf(record, field_.interned);
  if (setters.size() < 2)
    return;

  // A list that is written in the record's own statements was meant for it. One that is written
  // around them or in a class is only a default.
  llvm::SmallVector<const Statement *> own = statementsOf(record);
  auto isOwn = [&](Span span) {
    return llvm::any_of(own,
                        [&](const Statement *each) { return each->span.contains(span.begin); });
  };
  std::string remark;
  for (const Setter &replaced : llvm::drop_begin(setters)) {
    if (!replaced.value.is(ValueKind::List) || replaced.trail.empty())
      continue;
    std::vector<std::string> lost;
    for (Value predicate : replaced.value.elements())
      if (predicate.asRecord() && !llvm::is_contained(kept.elements(), predicate))
        lost.push_back(quoted(predicate));
    const Span *written = llvm::find_if(replaced.trail, isOwn);
    bool isOwnList = written != replaced.trail.end();
    const Statement *multiclass = multiclassAround(*replaced.item, own);
    bool isMulticlassList =
        multiclass && multiclass != multiclassAround(*setters.front().item, own);
    if (lost.empty() || (!isOwnList && !isMulticlassList))
      continue;

    const Setter &winner = setters.front();
    std::string message = llvm::join(lost, ", ") + (lost.size() == 1 ? " is" : " are") +
                          " lost: `Predicates` is replaced with " + quoted(kept);
    // Targets do replace a multiclass's `let` on purpose, with predicates that imply the lost ones.
    if (!isOwnList || llvm::any_of(winner.trail, isOwn)) {
      remark = std::move(message);
      continue;
    }
    Diagnostic diagnostic{Code::PredicatesReplaced, *written, message + "; list them together", {}};
    noteTrail(diagnostic, llvm::ArrayRef(written, replaced.trail.end()));
    diagnostic.note(winner.item->span, "this is applied later, and replaces the whole list");
    return findings.warn(record, std::move(diagnostic));
  }
  if (!remark.empty())
    findings.remarks.push_back(std::move(remark));
}

void checkValueType(PatternContext &context, const Record &record, Findings &findings) {
  const ValueTypes &types = context.target.valueTypes();
  const SourceSet &sources = context.catalog.sources();
  const Class *base = context.catalog.records().findClass("ValueType");
  if (isInLibrary(sources, record.span()) ||
      &sources.fileOf(record.span()) == &sources.fileOf(base->statement->span))
    return;
  const MachineType *defined =
      llvm::find_if(types.all(), [&](const MachineType &type) { return type.record == &record; });
  // Another name for one of the library's types defines none of its own.
  if (defined == types.all().end())
    return;

  Diagnostic diagnostic{Code::UnknownValueType,
                        record.span(),
                        "LLVM knows only the value types that it was built with, and would put "
                        "another in place of " +
                            quoted(defined->name) + "; add it to `ValueTypes.td` and rebuild",
                        {}};
  constexpr size_t mostNotes = 4;
  auto isDefined = [&](TypeInMode entry) { return &types[entry.type] == defined; };
  for (const RegisterClass &holder : context.target.registerClasses())
    for (auto [index, modal] : llvm::enumerate(holder.types))
      if (llvm::any_of(modal, isDefined) && diagnostic.notes.size() < mostNotes)
        context.catalog.note(diagnostic,
                             RecordReader(context.catalog, *holder.record).path("RegTypes", index),
                             quoted(*holder.record) + " holds it");
  findings.warn(record, std::move(diagnostic));
}

} // namespace tdlens
