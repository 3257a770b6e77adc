#include "core/workspace/instructions/queries.h"
#include "core/workspace/search/queries.h"
#include "core/workspace/tables/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/fuzz/support/fuzzing.h"

namespace tdlens::test {

void fuzz(const std::string &text) {
  static Workspace workspace(withoutOtherTargetsIntrinsics(toyInput(includeToy)));
  std::string scratch = withoutPrelude(text);
  reply::ScratchResult result = workspace.setScratch(scratch);
  browse(workspace, result.file, scratch);
  if (llvm::StringRef(scratch).contains("Register"))
    TableQueries(workspace).vtLists();
  const std::string &mode = result.summary.modes.back();
  for (const reply::PatternRow &row : llvm::ArrayRef(result.patterns).take_back(2)) {
    workspace.pattern(row.name);
    workspace.replay(row.name, 0);
    InstructionQueries(workspace).instruction(row.name);
    SearchQueries(workspace).listRivals(row.name, 0, mode, false, 0, 3);
    for (uint32_t node = 0; node < 4; ++node) {
      workspace.why(row.name, 0, node, 0, mode);
      workspace.whyNot(row.name, 0, node, 0, mode, "i16");
    }
    for (const char *stage : {"written", "inlined", "inferred", "variants", "perMode"})
      workspace.stage(row.name, stage);
  }
}

} // namespace tdlens::test
