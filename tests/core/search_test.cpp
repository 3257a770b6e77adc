#include "core/workspace/search/limits.h"
#include "core/workspace/search/queries.h"
#include "core/workspace/search/search_query.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace tdlens::test {
namespace {

using testing::ElementsAre;

Input searchInput(const std::string &text) {
  return toyInput(text, {{"target.inc", *readFromDisk(TDLENS_TEST_DATA "/search/target.inc")}});
}

/// Answers each line that starts with `//?`.
Outcome search(const std::string &text) {
  Workspace workspace(searchInput(text));
  Outcome outcome{"", false};
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.consume_front("//? "))
      continue;
    std::optional<reply::SearchProblem> problem =
        SearchQueries(workspace).searchProblem(line.str());
    if (problem) {
      outcome.hasErrors |= !problem->unfinished;
      outcome.output += problem->before + "«" + problem->marked + "»" + problem->after + "\n  " +
                        (problem->unfinished ? "note: " : "error: ") + problem->message +
                        (problem->suggestion.empty() ? "" : " «" + problem->suggestion + "»");
    } else {
      outcome.output += line;
    }
    outcome.output += "\n  found:";
    for (const reply::PatternRow &row : workspace.listPatterns(line.str(), "", 0, 100).rows)
      outcome.output += " " + row.name;
    outcome.output += '\n';
  }
  return outcome;
}

/// Lists the rivals of each pattern that no earlier list has, each compared with the one above it.
Outcome rank(const std::string &text) {
  Workspace workspace(toyInput(text));
  SearchQueries queries(workspace);
  std::string output;
  std::set<std::string> listed;
  for (const reply::PatternRow &row : workspace.listPatterns("", "", 0, 100).rows) {
    if (listed.contains(row.name))
      continue;
    std::vector<reply::Rival> rivals = queries.listRivals(row.name, 0, "", false, 0, 100);
    output += llvm::join(queries.patternRank(row.name, 0, "", false)->roots, ", ") + "\n";
    for (const reply::Rival &rival : rivals) {
      listed.insert(rival.name);
      reply::PatternRank own = *queries.patternRank(rival.name, rival.form, "", false);
      output += "  " + rival.name + " " + rival.source + ":";
      for (const reply::ComplexityTerm &term : own.terms)
        output += " " + std::to_string(term.points) + " for " + term.text + ",";
      output += " cost " + std::to_string(rival.cost) + "\n";
      if (own.position != 0)
        output +=
            "    the one before: " +
            queries.listRivals(rival.name, rival.form, "", false, own.position - 1, 1)[0].reason +
            "\n";
    }
  }
  return {output, hasErrors(workspace)};
}

const bool searchFiles = registerFileTests("search", search);
const bool rivalFiles = registerFileTests("rivals", rank);

std::string repeated(llvm::StringRef text, size_t count) {
  std::string all;
  while (count-- > 0)
    all += text;
  return all;
}

TEST(SearchQuery, IsRefusedPastItsLimits) {
  auto problemIn = [](const std::string &text) {
    return parseSearchQuery(text).problem.value().message;
  };
  EXPECT_EQ(problemIn(repeated("(a ", 20'000)), "a shape may be 64 deep");
  EXPECT_EQ(problemIn(repeated("a ", 65)), "a search may have 64 terms");
  EXPECT_EQ(problemIn(repeated("é", limits::queryLength)), "a search may be 65536 bytes long");
  EXPECT_FALSE(parseSearchQuery(repeated("a ", 64)).problem);
}

TEST(Search, AnyTextGetsAnAnswerWhoseMarkIsInTheText) {
  const std::vector<std::string> pieces = {
      "(",          "(",    "(",       ")",    ")",    " ",     " ",     ",",     "?",
      "$a",         ":",    "^",       "add",  "not",  "GPR",   "i32",   "Word",  "-",
      "1",          "0x",   "<",       ">",    "<<P:", ">>",    ":{",    "[",     "]",
      "}",          "é",    "\xC3",    "def ", "Pat",  "type:", "inst:", "pred:", "mode:",
      "file:",      ".td:", "error: ", "set",  "\n",   "ONE",   "Fast",  "test",  "intrinsic_void",
      "Predicate_", {'\0'}};
  Workspace workspace(searchInput("include \"target.inc\"\n"));
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must be repeatable.
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (size_t count = random() % 14; count > 0; --count)
      text += pieces[random() % pieces.size()];
    if (std::optional<QueryProblem> problem = parseSearchQuery(text).problem) {
      ASSERT_FALSE(problem->where.empty()) << text;
      ASSERT_TRUE(problem->where.begin() >= text.data() &&
                  problem->where.end() <= text.data() + text.size())
          << text;
    }
    if (round % 20 != 0)
      continue;
    if (std::optional<reply::SearchProblem> problem =
            SearchQueries(workspace).searchProblem(text)) {
      ASSERT_EQ(problem->before + problem->marked + problem->after, text);
    }
  }
}

TEST(Search, NoStartOfAShapeOrAFilterFindsNothing) {
  Workspace workspace(searchInput("include \"target.inc\"\n"));
  std::string text =
      "^(add (shl GPR:$a, (i32 2)), ?) type:i32 inst:TWO pred:Fast mode:Wide file:target";
  for (size_t length = 0; length <= text.size(); ++length) {
    std::string start = text.substr(0, length);
    EXPECT_TRUE(workspace.patternPosition(start, "", "Scaled")) << start;
    std::optional<reply::SearchProblem> problem = SearchQueries(workspace).searchProblem(start);
    EXPECT_TRUE(!problem || problem->unfinished) << start;
  }
}

TEST(Search, AVastSharedDagIsGivenUpOn) {
  std::string text = std::string(includeToy) + "defvar d0 = (add 1, 2);\n";
  for (int level = 1; level <= 20; ++level)
    text += llvm::formatv("defvar d{0} = (add d{1}, d{1});\n", level, level - 1);
  Workspace workspace(toyInput(text + "foreach i = 0...15 in def : Pat<(ONE 1), d20>;"));
  std::optional<reply::SearchProblem> problem = SearchQueries(workspace).searchProblem("(add 3)");
  ASSERT_TRUE(problem);
  EXPECT_THAT(problem->message, testing::HasSubstr("too long"));
}

class Destinations : public testing::Test {
public:
  std::vector<std::string> find(const std::string &query, uint32_t limit) {
    std::vector<std::string> found;
    for (const reply::Destination &row :
         SearchQueries(workspace).findDestinations(query, limit).rows)
      found.push_back(row.name + " " + (row.kind ? reply::toJson(*row.kind) : row.place->file));
    return found;
  }

  Workspace workspace{searchInput(R"(include "target.inc"
include "llvm/Target/GlobalISel/Combine.td"
def BySwap; def SwapLonger; def Swaps; def Swap; class Swap;
def : Pat<(ctlz GPR:$a), (ONE $a)>;
def Off : Pat<(null_frag GPR:$a), (ONE $a)>;)")};
};

TEST_F(Destinations, AreExactThenPrefixThenSubstringAndOfEveryKind) {
  EXPECT_THAT(find("Swap", 7),
              ElementsAre("Swap \"record\"", "Swap \"class\"", "SWAP \"instruction\"",
                          "SWAP \"pattern\"", "Swaps \"record\"", "SwapLonger \"record\"",
                          "bswap \"record\"", "BySwap \"record\""));
  EXPECT_THAT(find("longer swap", 9), ElementsAre("SwapLonger \"record\""));
  EXPECT_THAT(find("Both", 1), ElementsAre("Both target.inc"));
  EXPECT_THAT(find("toy.td", 1), ElementsAre("toy.td toy.td"));
  EXPECT_THAT(find("v4f32", 1), ElementsAre("v4f32 \"valueType\""));
  EXPECT_THAT(find("Other", 1), ElementsAre("Other \"valueType\""));
  EXPECT_THAT(find("OtherVT", 1), ElementsAre("OtherVT \"record\""));
  EXPECT_THAT(find("Off", 1), ElementsAre("Off \"record\""));
  EXPECT_THAT(find("copy_prop", 1), ElementsAre("copy_prop \"combineRule\""));
  std::string anonymous = workspace.listPatterns("ctlz", "", 0, 1).rows.at(0).name;
  EXPECT_THAT(find(anonymous, 1), ElementsAre(anonymous + " \"pattern\""));
  EXPECT_THAT(find(" ", 9), testing::IsEmpty());

  workspace.setScratch("def Newcomer;");
  EXPECT_THAT(find("newcom", 9), ElementsAre("Newcomer \"record\""));
}

TEST(Search, WorksWithoutATarget) {
  Workspace workspace(
      inputOf("class Instruction; class Pattern; def A : Instruction; def B : Pattern;"));
  SearchQueries queries(workspace);
  EXPECT_EQ(queries.findDestinations("A", 1).rows.at(0).kind, reply::NameKind::Record);
  EXPECT_EQ(queries.linkToDef("B")->kind, reply::NameKind::Record);
  EXPECT_EQ(workspace.listPatterns("(A B) inst:A type:i32 pred:B", "", 0, 1).total, 0U);
  EXPECT_FALSE(queries.patternRank("B", 0, "", false));
}

} // namespace
} // namespace tdlens::test
