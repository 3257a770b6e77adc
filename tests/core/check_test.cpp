#include "core/source/diagnostics.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> codesOf(llvm::ArrayRef<reply::Diagnostic> diagnostics) {
  std::vector<std::string> codes;
  for (const reply::Diagnostic &diagnostic : diagnostics)
    codes.push_back(diagnostic.code);
  return codes;
}

std::vector<reply::PatternRow> allRows(Workspace &workspace) {
  return workspace.listPatterns("", "", 0, UINT32_MAX).rows;
}

/// The diagnostics, and then the remarks on each pattern.
Outcome checkFile(const std::string &text) {
  Workspace workspace(toyInput(text));
  workspace.check();
  Outcome outcome{describeDiagnostics(workspace), hasErrors(workspace)};
  for (const reply::PatternRow &row : allRows(workspace)) {
    std::optional<reply::PatternDetail> detail = workspace.pattern(row.name);
    for (const reply::Mark &mark : detail->marks)
      if (mark.kind == reply::MarkKind::Remark)
        outcome.output += std::to_string(row.place.line) + " remark: " + mark.text + "\n";
  }
  return outcome;
}

const bool checkFiles = registerFileTests("check", checkFile);

constexpr std::array allCodes = {
#define TDLENS_DIAGNOSTIC(Name, text, severity) text,
#include "core/source/diagnostic_codes.def"
#undef TDLENS_DIAGNOSTIC
};
constexpr const char *examples = TDLENS_TEST_DATA "/../../docs/diagnostics/";

class Example : public testing::TestWithParam<const char *> {};

Input exampleInput(const std::string &text) {
  Input input = inputOf(text);
  input.includeDirs.emplace_back(examples);
  return input;
}

/// `// Edit: OLD => NEW` replaces the last OLD.
std::optional<std::string> afterItsEdit(llvm::StringRef text) {
  auto [edit, rest] = text.split("// Edit: ").second.split('\n');
  if (edit.empty())
    return std::nullopt;
  auto [before, after] = edit.split(" =>");
  auto [start, end] = rest.rsplit(before);
  after.consume_front(" ");
  return (start + after + end).str();
}

TEST_P(Example, ExplainsItsCodeAndTriggersNoOtherUntilMended) {
  std::optional<std::string> text = readFromDisk(examples + std::string(GetParam()) + ".td");
  ASSERT_TRUE(text) << "docs/diagnostics has no example of " << GetParam();
  EXPECT_THAT(*text, HasSubstr("// "));
  Input input = exampleInput(*text);
  if (llvm::StringRef options = llvm::StringRef(*text).split("// Options: -D").second;
      !options.empty())
    input.defines.push_back(options.split('\n').first.str());
  Workspace workspace(std::move(input));
  workspace.check();
  if (llvm::StringRef(*text).contains("// Command: patterns"))
    workspace.buildPatterns();
  EXPECT_THAT(codesOf(workspace.diagnostics()), ElementsAre(GetParam()))
      << describeDiagnostics(workspace);

  if (std::optional<std::string> mended = afterItsEdit(*text)) {
    Workspace after(exampleInput(*mended));
    after.check();
    EXPECT_EQ(describeDiagnostics(after), "");
  }
}

INSTANTIATE_TEST_SUITE_P(Codes, Example, testing::ValuesIn(allCodes));

TEST(Examples, EachIsOfSomeCode) {
  for (const auto &entry : std::filesystem::directory_iterator(examples))
    EXPECT_TRUE(entry.path().extension() != ".td" ||
                llvm::is_contained(allCodes, entry.path().stem().string()))
        << entry.path();
}

TEST(Check, RunsOnlyWhatTheInputHas) {
  for (const char *text : {"def A;", R"(include "llvm/Target/Target.td"
                                        def I : InstrInfo; def T : Target { let InstructionSet = I; })"}) {
    Workspace workspace(inputOf(text));
    workspace.check();
    EXPECT_THAT(codesOf(workspace.diagnostics()), IsEmpty());
  }
}

TEST(Check, WarningsWaitUntilTheyAreAskedFor) {
  Workspace workspace(
      toyInput(std::string(includeToy) + "def P : Pat<(mul 3, GPR:$a), (ONE $a)>;"));
  workspace.buildPatterns();
  EXPECT_THAT(codesOf(workspace.diagnostics()), IsEmpty());
  EXPECT_THAT(codesOf(workspace.pattern("P")->diagnostics), ElementsAre("never-matches"));
  workspace.check();
  EXPECT_THAT(codesOf(workspace.diagnostics()), ElementsAre("never-matches"));
}

TEST(Check, TheScratchFileHasItsOwnWarnings) {
  Workspace workspace(toyInput(std::string(includeToy) + R"(
      def : Pat<(mul 3, GPR:$a), (ONE $a)>;
      def : Pat<(abs GPR:$a), (TWO $a, $a)>;)"));
  workspace.check();
  std::string rival = "def : Pat<(abs GPR:$a), (ONE $a)>;";
  auto shadowedIn = [&](const std::string &text) {
    std::vector<reply::Diagnostic> added = workspace.setScratch(text).diagnostics;
    EXPECT_THAT(codesOf(added), ElementsAre("pattern-shadowed"));
    EXPECT_EQ(workspace.diagnostics().size(), 2U);
    return added.empty() ? "" : added.front().remark.place->file;
  };
  EXPECT_EQ(shadowedIn(rival), "Scratch.td");
  EXPECT_EQ(shadowedIn("let AddedComplexity = 1 in " + rival), "test.td");
  // A new register makes the target be built again.
  EXPECT_EQ(shadowedIn("def Z : Register<\"z\">;" + rival), "Scratch.td");
  EXPECT_THAT(workspace.setScratch("").diagnostics, IsEmpty());
  EXPECT_THAT(codesOf(workspace.diagnostics()), ElementsAre("never-matches"));
}

} // namespace
} // namespace tdlens::test
