#include "core/workspace/combines/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/fuzz/support/fuzzing.h"

namespace tdlens::test {

void fuzz(const std::string &text) {
  static Workspace workspace(withoutOtherTargetsIntrinsics(
      toyInput(std::string(includeToy) + "include \"llvm/Target/GlobalISel/Combine.td\"\n")));
  static const uint32_t libraryRules =
      CombineQueries(workspace).listCombineRules("", "", 0, 0).total;
  workspace.check();
  workspace.setScratch(withoutPrelude(text));
  workspace.diagnostics();
  CombineQueries combines(workspace);
  for (const reply::Name &rule : combines.listCombineRules("", "", libraryRules, 4).rows)
    for (uint32_t form : {0, 1})
      combines.combineRule(rule.name, form);
  combines.combineGroups();
}

} // namespace tdlens::test
