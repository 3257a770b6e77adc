#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

size_t offsetOf(llvm::StringRef text, uint32_t line, uint32_t column) {
  size_t offset = 0;
  while (--line > 0)
    offset = text.find('\n', offset) + 1;
  return offset + column - 1;
}

std::string edited(std::string text, const reply::Fix &fix) {
  size_t begin = offsetOf(text, fix.place.line, fix.place.column);
  size_t end = offsetOf(text, fix.place.endLine, fix.place.endColumn);
  return text.replace(begin, end - begin, fix.replacement);
}

/// Also makes each edit, and expects just its own diagnostic to go.
Outcome offerFixes(const std::string &text) {
  Workspace workspace(toyInput(includeToy));
  std::vector<reply::Diagnostic> before = workspace.setScratch(text).diagnostics;
  std::string output;
  for (const reply::Diagnostic &diagnostic : before) {
    output +=
        std::to_string(diagnostic.remark.place->line) + ": " + diagnostic.remark.message + "\n";
    for (const reply::Fix &fix : diagnostic.fixes) {
      output += "  " + std::to_string(fix.place.line) + ": " + fix.replacement + "\n";
      std::vector<reply::Diagnostic> after = workspace.setScratch(edited(text, fix)).diagnostics;
      EXPECT_EQ(after.size(), before.size() - 1) << fix.replacement;
      for (const reply::Diagnostic &left : after)
        EXPECT_NE(left.remark.place->line, diagnostic.remark.place->line) << left.remark.message;
    }
  }
  return {output, !before.empty()};
}

const bool fixFiles = registerFileTests("fixes", offerFixes);

} // namespace
} // namespace tdlens::test
