#include "core/workspace/search/queries.h"
#include "tests/fuzz/support/fuzzing.h"

namespace tdlens::test {

void fuzz(const std::string &text) {
  static Workspace workspace(withoutOtherTargetsIntrinsics(targetInput("BPF")));
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    std::string query = line.str();
    reply::toJson(SearchQueries(workspace).searchProblem(query));
    workspace.listPatterns(query, "", 0, 3);
    SearchQueries(workspace).findDestinations(query, 3);
  }
}

} // namespace tdlens::test
