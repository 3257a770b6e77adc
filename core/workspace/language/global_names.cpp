#include "core/workspace/language/global_names.h"

#include "core/workspace/places.h"
#include "core/workspace/records/text_writer.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

using syntax::Statement;

reply::Insight insightOf(Workspace::State &state, TextWriter &heading, Span definition) {
  reply::Insight insight;
  insight.heading = heading.finish();
  if (definition)
    insight.definition = placeOf(state.description.sources(), definition);
  return insight;
}

Span findAlias(llvm::ArrayRef<const Statement *> statements, llvm::StringRef name) {
  for (const Statement *statement : statements) {
    if (statement->kind == syntax::StatementKind::Deftype && statement->name == name)
      return statement->nameSpan;
    if (Span inner = findAlias(statement->body, name))
      return inner;
  }
  return {};
}

} // namespace

reply::Insight insightInto(Workspace::State &state, Subject subject) {
  return insightOf(state, TextWriter(state).heading(subject), subject.span());
}

std::optional<reply::Insight> insightIntoClass(Workspace::State &state, llvm::StringRef name) {
  const Class *found = state.description.records().findClass(name);
  return found ? std::optional(insightInto(state, Subject(*found))) : std::nullopt;
}

std::optional<reply::Insight> insightIntoMulticlass(Workspace::State &state, llvm::StringRef name) {
  const RecordTable &records = state.description.records();
  const Multiclass *found = records.multiclasses.lookup(records.findName(name));
  if (!found)
    return std::nullopt;
  return insightOf(state, TextWriter(state).text("multiclass ").text(name).parameters(*found),
                   found->statement->nameSpan);
}

std::optional<reply::Insight> insightIntoType(Workspace::State &state, llvm::StringRef name) {
  const RecordTable &records = state.description.records();
  const Type *alias = records.typeAliases.lookup(records.findName(name));
  if (!alias)
    return insightIntoClass(state, name);
  return insightOf(state, TextWriter(state).text("deftype ").text(name).text(" = ").type(*alias),
                   findAlias(state.description.statements(), name));
}

std::optional<reply::Insight> insightIntoGlobal(Workspace::State &state, llvm::StringRef name) {
  const RecordTable &records = state.description.records();
  if (const Record *record = records.findDef(name))
    return insightInto(state, Subject(*record));
  if (auto [value, statement] = records.globals.lookup(records.findName(name)); value) {
    reply::Insight insight = insightOf(state, TextWriter(state).text(name), statement->nameSpan);
    insight.role = "variable";
    insight.value = TextWriter(state).value(value).finish();
    return insight;
  }
  std::optional<reply::Insight> type = insightIntoType(state, name);
  return type ? type : insightIntoMulticlass(state, name);
}

} // namespace tdlens
