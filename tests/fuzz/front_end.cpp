#include "tests/fuzz/support/fuzzing.h"

namespace tdlens::test {

void fuzz(const std::string &text) {
  Workspace workspace({"test.td", {}, {}, [&](const std::string &path) {
                         return path == "test.td" ? std::optional(text) : std::nullopt;
                       }});
  workspace.check();
  reply::toJson(workspace.diagnostics());
  workspace.printRecords(false, llvm::nulls());
  workspace.printRecords(true, llvm::nulls());
  browse(workspace, "test.td", text);
  // An edit that cuts the file short.
  workspace.preview("test.td", text.substr(0, text.size() / 2), "");
}

} // namespace tdlens::test
