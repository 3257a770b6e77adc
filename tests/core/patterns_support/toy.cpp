#include "tests/core/patterns_support/toy.h"

#include "tests/core/support/inputs.h"

namespace tdlens::test {

Input toyInput(std::string text, std::map<std::string, std::string> others) {
  others["toy.td"] = readFromDisk(TDLENS_TEST_DATA "/patterns_support/toy.td").value_or("");
  return inputOf(std::move(text), std::move(others));
}

std::string patternsOf(Workspace &workspace) {
  std::string text;
  llvm::raw_string_ostream out(text);
  workspace.printPatterns(false, out);
  return text;
}

} // namespace tdlens::test
