// The methods of `Workspace` that put new text on top of the description.
#include "core/workspace/edits.h"

#include "core/workspace/combines/problems.h"
#include "core/workspace/pattern_detail.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

constexpr const char *scratchFile = "Scratch.td";

/// An overlay numbers its anonymous records after all the others, which no load will do.
void dropRecordNames(std::vector<reply::Diagnostic> &diagnostics) {
  for (reply::Diagnostic &diagnostic : diagnostics)
    llvm::erase_if(diagnostic.notes, [](const reply::Remark &note) {
      return llvm::StringRef(note.message).ends_with(anonymousNameNote);
    });
}

void addCombineProblems(Workspace::State &state, std::vector<reply::Diagnostic> &diagnostics) {
  for (const Diagnostic &diagnostic : addedCombineDiagnostics(state))
    diagnostics.push_back(replyFor(state.description.sources(), diagnostic));
}

} // namespace

void Workspace::State::retract() {
  if (!settledProblems) {
    patterns();
    settledProblems.emplace();
    for (const Diagnostic &diagnostic : backendDiagnostics())
      settledProblems->emplace(diagnostic.span.begin, diagnostic.message);
  }
  derivedValues.clear();
  lastRecorded.reset();
  rebuiltWarnings.reset();
  rebuilt.reset();
  settled->retract();
  search.truncate(patterns().patterns().size());
  description.revert();
}

void Workspace::State::restoreScratch() {
  derivedValues.clear();
  if (scratchText)
    description.setAppendix(scratchFile, *scratchText);
  if (!settled->extend())
    rebuilt = makeBackend();
}

std::vector<reply::Diagnostic> Workspace::State::addedDiagnostics() {
  std::vector<reply::Diagnostic> added;
  for (const Diagnostic &diagnostic :
       description.diagnostics().all().drop_front(description.settledDiagnosticCount()))
    added.push_back(replyFor(description.sources(), diagnostic));
  for (const Diagnostic &diagnostic : backendDiagnostics())
    if (!settledProblems->contains({diagnostic.span.begin, diagnostic.message}))
      added.push_back(replyFor(description.sources(), diagnostic));
  return added;
}

reply::ScratchResult Workspace::setScratch(const std::string &text) {
  State &state = *state_;
  state.retract();
  state.scratchText = text;
  state.restoreScratch();

  reply::ScratchResult result{scratchFile, summary(), {}, state.addedDiagnostics()};
  for (const Diagnostic &warning : state.withoutEchoes(state.warnings().added()))
    result.diagnostics.push_back(replyFor(state.description.sources(), warning));
  addCombineProblems(state, result.diagnostics);
  PatternList list = state.patternList();
  PatternSet &set = state.patterns();
  for (const WrittenPattern *pattern :
       set.patterns().drop_front(set.positionOf(state.description.settledDefCount())))
    result.patterns.push_back(list.row(*pattern));
  return result;
}

void lookAtEdit(Workspace::State &state, const UnreadEdit &edit,
                llvm::function_ref<bool(const Record &)> isShowable,
                llvm::function_ref<void(const Record *shown)> look) {
  Description &description = state.description;
  state.retract();
  if (const SourceFile *before = description.sources().find(edit.file)) {
    look(description.layOver(*before, edit.text, description.records().findDef(edit.selected),
                             isShowable));
    state.retract();
  }
  state.restoreScratch();
}

reply::Preview Workspace::preview(const std::string &file, const std::string &text,
                                  const std::string &selected) {
  State &state = *state_;
  const RecordTable &records = state.description.records();
  auto isPattern = [field = records.findName("Pattern"),
                    base = records.findClass("Pattern")](const Record &record) {
    Value own = record.field(field);
    return record.isA(base) || (own.is(ValueKind::List) && !own.elements().empty());
  };

  reply::Preview result;
  lookAtEdit(state, {file, text, selected}, isPattern, [&](const Record *shown) {
    // An edit to the target's registers or types has to wait for a full load.
    bool isTyped = state.settled->extend(PatternSet::Company::OnlyNewOnes);
    if (const WrittenPattern *typed = isTyped && shown ? state.patterns().find(*shown) : nullptr) {
      result.pattern = describePattern(*state.settled, RecordedPattern(state.patterns(), *typed));
      state.addFindings(inspectAlone(state.patterns(), *typed), *result.pattern);
    }
    result.diagnostics = state.addedDiagnostics();
    addCombineProblems(state, result.diagnostics);
    dropRecordNames(result.diagnostics);
    if (result.pattern)
      dropRecordNames(result.pattern->diagnostics);
  });
  return result;
}

} // namespace tdlens
