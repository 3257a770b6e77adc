#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

namespace tdlens::test {
namespace {

/// After an error only the names of the records are shown, to see what survived it.
Outcome elaborate(const std::string &text) {
  Workspace workspace(inputOf(text));
  std::string output = describeDiagnostics(workspace);
  std::string records = recordsOf(workspace);
  if (!hasErrors(workspace))
    return {output + records, false};
  output += "kept:";
  for (llvm::StringRef line : llvm::split(records, '\n'))
    if (line.consume_front("def "))
      output += " " + line.split(' ').first.str();
  return {output, true};
}

const bool syntaxFiles = registerFileTests("syntax", elaborate);
const bool recordFiles = registerFileTests("records", elaborate);

} // namespace
} // namespace tdlens::test
