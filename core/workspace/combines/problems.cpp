#include "core/workspace/combines/problems.h"

#include "core/workspace/combines/index.h"
#include "core/workspace/combines/problem_list.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

std::vector<Diagnostic> check(Workspace::State &state, bool isAdded) {
  const RecordTable &records = state.description.records();
  uint32_t settledCount = state.description.settledDefCount();
  llvm::ArrayRef<const Record *> wanted =
      isAdded ? records.defs().drop_front(settledCount) : records.defs().take_front(settledCount);
  const Class *base = records.findClass("GICombine");
  if (!base || llvm::none_of(wanted, [&](const Record *record) { return record->isA(base); }))
    return {};

  auto isWanted = [&](const Record *record) {
    return (record->index() >= settledCount) == isAdded;
  };
  auto &index = state.derived<CombineIndex>();
  CombineProblemList problems;
  for (const combiner::Contents &contents : index.combiners)
    if (isWanted(contents.groups.front().record))
      for (Fault problem : contents.problems)
        problems.add(*problem);
  for (const Record *rule : index.rules)
    if (isWanted(rule) && !problems.isFull())
      problems.add(combiner::compileRule(index.context, *rule), index.isIdle(*rule));
  return std::move(problems.all);
}

} // namespace

std::vector<Diagnostic> addedCombineDiagnostics(Workspace::State &state) {
  return check(state, true);
}

std::vector<Diagnostic> combineDiagnostics(Workspace::State &state) {
  if (!state.settledCombineProblems)
    state.settledCombineProblems = check(state, false);
  std::vector<Diagnostic> all = *state.settledCombineProblems;
  llvm::append_range(all, addedCombineDiagnostics(state));
  return all;
}

} // namespace tdlens
