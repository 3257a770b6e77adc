#include "core/workspace/neon/queries.h"
#include "tests/fuzz/fuzzing.h"

using namespace tdlens;

TDLENS_FUZZ(text) {
  Input input = test::inputOf("include \"arm_neon_incl.td\"\n" + test::withoutIncludes(text));
  input.includeDirs = {TDLENS_LLVM_SOURCE "/clang/include/clang/Basic"};
  Workspace workspace(std::move(input));
  workspace.check();
  workspace.diagnostics();
  NeonQueries neon(workspace);
  neon.printNeonHeader("arm_neon", llvm::nulls());
  for (const reply::Name &intrinsic : neon.listNeonIntrinsics("", "", 0, 8).rows)
    neon.neonIntrinsic(intrinsic.name);
}
