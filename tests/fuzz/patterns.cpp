#include "tests/core/patterns_support/toy.h"
#include "tests/fuzz/support/fuzzing.h"

namespace tdlens::test {

void fuzz(const std::string &text) {
  static Workspace workspace(toyInput(includeToy));
  reply::ScratchResult result = workspace.setScratch(withoutPrelude(text));
  const std::string &mode = result.summary.modes.back();
  for (const reply::PatternRow &row : llvm::ArrayRef(result.patterns).take_back(3)) {
    workspace.pattern(row.name);
    workspace.replay(row.name, 0);
    for (uint32_t node = 0; node < 4; ++node) {
      workspace.why(row.name, 0, node, 0, mode);
      workspace.whyNot(row.name, 0, node, 0, mode, "i16");
    }
    for (const char *stage : {"written", "inlined", "inferred", "variants", "perMode"})
      workspace.stage(row.name, stage);
  }
}

} // namespace tdlens::test
