// The methods of `Workspace` that put new text on top of the description.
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

std::vector<reply::Diagnostic> Workspace::State::addedDiagnostics() const {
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
  PatternList list = state.patternList();
  PatternSet &set = state.patterns();
  for (const WrittenPattern *pattern :
       set.patterns().drop_front(set.positionOf(state.description.settledDefCount())))
    result.patterns.push_back(list.row(*pattern));
  return result;
}

reply::Preview Workspace::preview(const std::string &file, const std::string &text,
                                  const std::string &selected) {
  State &state = *state_;
  Description &description = state.description;
  state.retract();
  reply::Preview result;
  if (const SourceFile *before = description.sources().find(file)) {
    const RecordTable &records = description.records();
    const Class *pattern = records.findClass("Pattern");
    Value ownPattern = records.findName("Pattern");
    const Record *shown =
        description.layOver(*before, text, records.findDef(selected), [&](const Record &record) {
          Value own = record.field(ownPattern);
          return record.isA(pattern) || (own.is(ValueKind::List) && !own.elements().empty());
        });

    // An edit to the target's registers or types has to wait for a full load.
    bool isTyped = state.settled->extend(PatternSet::Company::OnlyNewOnes);
    if (const WrittenPattern *typed = isTyped && shown ? state.patterns().find(*shown) : nullptr) {
      result.pattern = describePattern(*state.settled, RecordedPattern(state.patterns(), *typed));
      state.addFindings(inspectAlone(state.patterns(), *typed), *result.pattern);
    }
    result.diagnostics = state.addedDiagnostics();
    dropRecordNames(result.diagnostics);
    if (result.pattern)
      dropRecordNames(result.pattern->diagnostics);
    state.retract();
  }
  state.restoreScratch();
  return result;
}

} // namespace tdlens
