#include "core/patterns/backend.h"
#include "core/records/description.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

namespace tdlens::test {
namespace {

/// Shows the members of each class that the test itself defines, and the table of types.
Outcome describeTarget(const std::string &text) {
  Workspace workspace(toyInput(text));
  workspace.buildTarget();
  if (hasErrors(workspace))
    return {describeDiagnostics(workspace), true};

  Description description(toyInput(text));
  Backend backend(description.records(), description.sources(), {});
  std::string output;
  for (const RegisterClass &each : backend.target().registerClasses()) {
    if (description.sources().fileOf(each.record->span()).path() != "test.td")
      continue;
    output += each.record->name().str() + ":";
    for (RegisterId member : each.members)
      output += " " + backend.target().registers()[member].name.str();
    output += "\n";
  }
  return {output + backend.target().vtLists(), false};
}

const bool targetFiles = registerFileTests("target", describeTarget);

} // namespace
} // namespace tdlens::test
