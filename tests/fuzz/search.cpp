#include "core/workspace/search/queries.h"
#include "tests/fuzz/fuzzing.h"

using namespace tdlens;

TDLENS_FUZZ(text) {
  static Workspace workspace(test::targetInput("BPF"));
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    std::string query = line.str();
    reply::toJson(SearchQueries(workspace).searchProblem(query));
    workspace.listPatterns(query, "", 0, 3);
  }
}
