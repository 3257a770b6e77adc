#include "core/workspace/language/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"
#include "tests/core/support/linked_text.h"

#include <gtest/gtest.h>

#include <random>

namespace tdlens::test {
namespace {

bool isInWord(char character) { return llvm::isAlnum(character) || character == '_'; }

std::string describe(const std::optional<reply::Insight> &insight) {
  if (!insight)
    return "nothing";
  std::string text = insight->role + (insight->role.empty() ? "" : " ") + textOf(insight->heading);
  if (!insight->value.empty())
    text += " = " + textOf(insight->value);
  if (insight->spelled)
    text += ", spelling " + insight->spelled->name;
  if (insight->variesByInstance)
    text += ", in " + insight->instance->name;
  return text + (insight->definition ? " → " + textOf(*insight->definition) : "");
}

/// A line of the form `//? WORD… [@INSTANCE]` asks about words of the last line of code, in order.
Outcome describeWords(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::string output;
  llvm::StringRef code;
  uint32_t number = 0;
  uint32_t codeNumber = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    ++number;
    if (!line.consume_front("//? ")) {
      code = line;
      codeNumber = number;
      continue;
    }
    auto [words, instance] = line.split(" @");
    size_t next = 0;
    for (llvm::StringRef word : llvm::split(words, ' ')) {
      size_t at = code.find(word, next);
      while (at < code.size() &&
             ((at > 0 && isInWord(code[at - 1])) || code.substr(at).take_while(isInWord) != word))
        at = code.find(word, at + 1);
      EXPECT_LT(at, code.size()) << word.str();
      next = at + word.size();
      output += llvm::formatv("{0} {1}: {2}\n", codeNumber, word,
                              describe(LanguageQueries(workspace).insightAt(
                                  "test.td", codeNumber, at + 1, word.str(), instance.str())));
    }
  }
  return {output, hasErrors(workspace)};
}

/// A line of the form `//? TEXT` asks what could follow, were that text at the end of the file.
Outcome completeAll(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::string output;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.consume_front("//? "))
      continue;
    reply::Completions found =
        LanguageQueries(workspace).completions(text + line.rsplit('|').first.str(), 4);
    output += line.str() + " replacing " + std::to_string(found.typed) + "\n";
    for (const reply::Completion &option : found.options)
      output += "  " + option.label + (option.detail.empty() ? "" : " ") + option.detail + "\n";
  }
  return {output, hasErrors(workspace)};
}

const bool insightFiles = registerFileTests("insights", describeWords);
const bool completionFiles = registerFileTests("completions", completeAll);

TEST(LanguageQueries, AWordThatWasNotReadIsLookedUpByName) {
  Workspace workspace(inputOf("class C;\ndef A : C;\n"));
  LanguageQueries queries(workspace);
  EXPECT_EQ(describe(queries.insightAt("test.td", 1, 1, "A", "")), "def ‹A› : ‹C› → 2:5");
  EXPECT_EQ(describe(queries.insightAt("absent.td", 90, 1, "C", "")), "class ‹C› → 1:7");
  EXPECT_EQ(describe(queries.insightAt("test.td", 90, 1, "B", "")), "nothing");
}

TEST(LanguageQueries, TheScratchFileIsKnownUntilItIsReplaced) {
  Workspace workspace(toyInput(includeToy));
  LanguageQueries queries(workspace);
  std::string file = workspace.setScratch("defvar n = !add(1, 2);").file;
  EXPECT_EQ(textOf(queries.insightAt(file, 1, 8, "n", "")->value), "3");
  workspace.setScratch("defvar n = 4;");
  EXPECT_EQ(textOf(queries.insightAt(file, 1, 8, "n", "")->value), "4");
}

/// Cuts leave every kind of statement and bracket open.
TEST(LanguageQueries, EveryWordOfACutFileCanBeAskedAbout) {
  std::string whole = readFromDisk(TDLENS_TEST_DATA "/insights/templates.td").value() +
                      readFromDisk(TDLENS_TEST_DATA "/insights/pasted.td").value();
  std::string code;
  for (llvm::StringRef line : llvm::split(whole, '\n'))
    code += line.starts_with("//") ? "" : line.str() + "\n";
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the run must repeat.
  size_t definitions = 0;
  for (int turn = 0; turn < 150; ++turn) {
    std::string text = code;
    text.erase(random() % text.size(), 1 + (random() % 12));
    llvm::replace(text, '\n', ' ');
    Workspace workspace(inputOf(text));
    LanguageQueries queries(workspace);
    for (size_t at = 1; at < text.size(); ++at) {
      if (!isInWord(text[at]) || isInWord(text[at - 1]))
        continue;
      std::string word = llvm::StringRef(text).substr(at).take_while(isInWord).str();
      std::optional<reply::Insight> insight = queries.insightAt("test.td", 1, at + 1, word, "");
      definitions += insight && insight->definition ? 1 : 0;
      if (random() % 10 != 0)
        continue;
      for (const reply::Completion &option : queries.completions(text.substr(0, at + 1), 5).options)
        ASSERT_TRUE(
            llvm::StringRef(option.label).ltrim("!$").starts_with_insensitive(word.substr(0, 1)))
            << option.label << " after " << text.substr(0, at + 1);
    }
  }
  EXPECT_GT(definitions, 5000U);
}

} // namespace
} // namespace tdlens::test
