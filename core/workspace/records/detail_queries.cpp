// The methods of `RecordQueries` that are about one record or class.
#include "core/records/closures.h"
#include "core/records/field_history.h"
#include "core/workspace/places.h"
#include "core/workspace/records/expansions.h"
#include "core/workspace/records/pattern_words.h"
#include "core/workspace/records/queries.h"
#include "core/workspace/records/subjects.h"
#include "core/workspace/records/text_writer.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

using syntax::Statement;
using syntax::StatementKind;

reply::FieldSetter describeSetter(Workspace::State &state, const Statement &item,
                                  const Statement &owner) {
  using reply::SetterKind;
  const SourceSet &sources = state.description.sources();
  TextWriter title(state);
  if (owner.kind == StatementKind::Class)
    title.text("class ").link(Subject(*state.description.records().findClass(owner.name)));
  else
    title.text(titleOf(sources, owner));
  SetterKind kind = item.kind == StatementKind::Declaration ? SetterKind::Declaration
                    : item.enclosing == &owner              ? SetterKind::Let
                                                            : SetterKind::OuterLet;
  return {kind, title.finish(), placeOf(sources, item.span), onOneLine(sources.textOf(item.span))};
}

bool declaresConstant(const RecordTable &records, const Statement &item) {
  return item.kind == StatementKind::Declaration &&
         (!item.value || records.meaningOf(*item.value).value.awaited() == 0);
}

std::vector<reply::RecordField> describeFields(Workspace::State &state, Subject subject) {
  RecordTable &records = state.description.records();
  Layout layout = subject.layout();
  std::vector<reply::RecordField> fields(layout.size);
  for (auto [slot, field] : llvm::enumerate(fields)) {
    field.name = layout[slot].name.string();
    field.type = TextWriter(state).type(*layout[slot].type).finish();
    field.value = TextWriter(state).value(subject.values()[slot]).finish();
  }
  Closures(records).forEachSetter(subject, {}, [&](const BoundSetter &setter) {
    std::optional<uint32_t> slot = layout.slotOf(records.findName(setter.item->name));
    if (slot && fields[*slot].setterCount++ == 0) {
      fields[*slot].setter = describeSetter(state, *setter.item, *setter.owner.statement);
      fields[*slot].isDefault =
          declaresConstant(records, *setter.item) && setter.owner.statement != subject.statement();
    }
    return Closures::Next::GoOn;
  });
  return fields;
}

void addHierarchy(Subject subject, reply::RecordDetail &detail) {
  std::vector<Subject> found{subject};
  llvm::DenseMap<const Class *, uint32_t> positions;
  for (size_t next = 0; next < found.size(); ++next) {
    reply::Ancestor ancestor{found[next].name().str(), {}};
    for (const Class *parent : found[next].parents()) {
      auto [entry, isNew] = positions.try_emplace(parent, found.size());
      if (isNew)
        found.emplace_back(*parent);
      if (entry->second <= limits::classesShown)
        ancestor.parents.push_back(entry->second);
    }
    if (next <= limits::classesShown)
      detail.hierarchy.push_back(std::move(ancestor));
  }
  detail.omittedClasses = found.size() - detail.hierarchy.size();
}

reply::FieldChange describeChange(Workspace::State &state, const FieldChange &change) {
  const SourceSet &sources = state.description.sources();
  reply::FieldChange described{describeSetter(state, *change.item, *change.owner),
                               TextWriter(state).value(change.given).finish(),
                               change.isOverridden,
                               {},
                               {}};
  for (Span span : change.trail)
    if (!change.item->span.contains(span.begin))
      described.trail.push_back(
          {reply::OriginRole::Value, placeOf(sources, span), onOneLine(sources.textOf(span))});
  for (const auto &[name, value, source] : change.ingredients)
    described.ingredients.push_back(
        {name.str(), TextWriter(state).value(value).finish(), placeOf(sources, source)});
  return described;
}

} // namespace

std::optional<reply::RecordDetail> RecordQueries::recordDetail(const std::string &item) {
  const SourceSet &sources = state().description.sources();
  std::optional<Subject> subject = findSubject(state().description.records(), item);
  if (!subject)
    return std::nullopt;
  reply::RecordDetail detail;
  detail.link = linkTo(state(), *subject);
  detail.name = subject->name();
  detail.place = placeOf(sources, subject->span());
  detail.heading = TextWriter(state(), limits::fullValue).heading(*subject).finish();
  detail.fieldRows = describeFields(state(), *subject);
  addHierarchy(*subject, detail);
  if (const Record *record = subject->asRecord()) {
    detail.expansions = describeExpansions(sources, *record);
    PatternWords words = patternWordsFor(state(), *record);
    detail.typeProfile = std::move(words.typeProfile);
    detail.alternatives = std::move(words.alternatives);
    detail.omittedAlternatives = words.omittedAlternatives;
  }
  return detail;
}

std::optional<reply::FieldHistory> RecordQueries::fieldHistory(const std::string &item,
                                                               const std::string &field) {
  RecordTable &records = state().description.records();
  std::optional<Subject> subject = findSubject(records, item);
  Value name = records.findName(field);
  std::optional<uint32_t> slot = subject ? subject->layout().slotOf(name) : std::nullopt;
  if (!slot)
    return std::nullopt;
  reply::FieldHistory history;
  history.name = field;
  history.type = TextWriter(state()).type(*subject->layout()[*slot].type).finish();
  history.value = TextWriter(state(), limits::fullValue).value(subject->values()[*slot]).finish();
  std::vector<FieldChange> changes = historyOf(records, *subject, name);
  for (const FieldChange &change : llvm::ArrayRef(changes).take_back(limits::changesShown))
    history.changes.push_back(describeChange(state(), change));
  history.omitted = changes.size() - history.changes.size();
  return history;
}

} // namespace tdlens
