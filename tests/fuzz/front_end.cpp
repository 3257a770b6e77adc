#include "tests/fuzz/fuzzing.h"

using namespace tdlens;

TDLENS_FUZZ(text) {
  Workspace workspace({"test.td", {}, {}, [&](const std::string &path) {
                         return path == "test.td" ? std::optional(text) : std::nullopt;
                       }});
  workspace.check();
  reply::toJson(workspace.diagnostics());
  workspace.printRecords(false, llvm::nulls());
  workspace.printRecords(true, llvm::nulls());
  // An edit that cuts the file short.
  workspace.preview("test.td", text.substr(0, text.size() / 2), "");
}
