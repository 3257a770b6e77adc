#include "core/workspace/neon/queries.h"
#include "tests/fuzz/support/fuzzing.h"

namespace tdlens::test {

void fuzz(const std::string &text) {
  Input input = inputOf("include \"arm_neon_incl.td\"\n" + withoutPrelude(text));
  input.includeDirs = {TDLENS_LLVM_SOURCE "/clang/include/clang/Basic"};
  Workspace workspace(std::move(input));
  workspace.check();
  workspace.diagnostics();
  NeonQueries neon(workspace);
  neon.printNeonHeader("arm_neon", llvm::nulls());
  for (const reply::Name &intrinsic : neon.listNeonIntrinsics("", "", 0, 8).rows)
    neon.neonIntrinsic(intrinsic.name);
}

} // namespace tdlens::test
