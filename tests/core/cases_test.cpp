// Model-written files that reproduce kinds of trouble from public bug reports. Each has a mended
// twin, NAME.fixed.td, and marks the lines at fault with `// <- cause`.
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace tdlens::test {
namespace {

std::set<uint32_t> causesIn(llvm::StringRef text) {
  std::set<uint32_t> lines;
  uint32_t number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (++number; line.contains("// <- cause"))
      lines.insert(number);
  return lines;
}

std::set<uint32_t> linesOf(const reply::Diagnostic &diagnostic) {
  std::set<uint32_t> lines;
  auto add = [&](const reply::Remark &remark) {
    if (remark.place && remark.place->file == "test.td")
      lines.insert(remark.place->line);
  };
  add(diagnostic.remark);
  llvm::for_each(diagnostic.notes, add);
  return lines;
}

void checkCase(const std::filesystem::path &path, std::optional<reply::Severity> severity) {
  std::string text = readFromDisk(path).value_or("");
  Input input = inputOf(text);
  input.includeDirs.emplace_back(TDLENS_LLVM_SOURCE "/clang/include/clang/Basic");
  Workspace workspace(std::move(input));
  workspace.check();
  SCOPED_TRACE(describeDiagnostics(workspace));
  std::vector<reply::Diagnostic> all = workspace.diagnostics();
  bool isClean = !severity || path.stem().extension() == ".fixed";
  ASSERT_EQ(all.size(), isClean ? 0U : 1U);
  if (isClean)
    return;

  constexpr size_t mostOtherLines = 3;
  std::set<uint32_t> causes = causesIn(text);
  ASSERT_FALSE(causes.empty());
  EXPECT_EQ(all.front().severity, severity);
  EXPECT_THAT(linesOf(all.front()), testing::IsSupersetOf(causes));
  EXPECT_LE(linesOf(all.front()).size(), causes.size() + mostOtherLines);
}

bool registerCases(const std::string &folder, std::optional<reply::Severity> severity) {
  return registerForEachFile("cases/" + folder, [severity](const std::filesystem::path &path) {
    checkCase(path, severity);
  });
}

const bool errors = registerCases("errors", reply::Severity::Error);
const bool warnings = registerCases("warnings", reply::Severity::Warning);
/// No tool can tell these from what was meant.
const bool shown = registerCases("shown", std::nullopt);

} // namespace
} // namespace tdlens::test
