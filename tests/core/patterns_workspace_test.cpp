// The explorer's questions about patterns, and edits to the scratch file.
#include "core/patterns/backend.h"
#include "core/patterns/constraint_sources.h"
#include "core/patterns/pattern_copies.h"
#include "core/records/description.h"
#include "core/workspace/tables/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <random>

namespace tdlens::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> namesIn(const std::vector<reply::PatternRow> &rows) {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const reply::PatternRow &row : rows)
    names.push_back(row.name);
  return names;
}

class PatternQueries : public testing::Test {
public:
  std::vector<std::string> search(const std::string &query, const std::string &mode = "") {
    return namesIn(workspace.listPatterns(query, mode, 0, 100).rows);
  }
  std::vector<std::string> at(uint32_t line, uint32_t column) {
    return namesIn(workspace.patternsAt("test.td", line, column, 100).rows);
  }

  Workspace workspace{toyInput(R"(include "toy.td"
def Wide : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def SWAP : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (bswap GPR:$a))]>;
multiclass Both<SDNode op> {
  def _narrow : Pat<(op (i32 Word:$a)), (ANY1 $a)>;
  def _wide : Pat<(op (i64 Word:$a)), (ANY1 $a)>;
}
defm Abs : Both<abs>;
defm Rev : Both<bitreverse>;
)")};
};

TEST_F(PatternQueries, TheSummaryNamesTheTargetAndItsModes) {
  reply::Summary summary = workspace.summary();
  EXPECT_EQ(summary.target, "Toy");
  EXPECT_THAT(summary.modes, ElementsAre("DefaultMode", "Wide"));
  EXPECT_EQ(summary.files.at(0), "test.td");
  EXPECT_EQ(summary.patternCount, 5U);
}

TEST_F(PatternQueries, EveryWordMustMatchInAnyCase) {
  EXPECT_THAT(search("I64"), ElementsAre("Abs_wide", "Rev_wide"));
  EXPECT_THAT(search("I64 bitrev"), ElementsAre("Rev_wide"));
  EXPECT_THAT(search("swap"), ElementsAre("SWAP"));
  EXPECT_THAT(search("swap abs"), IsEmpty());
  EXPECT_EQ(search(" ").size(), 5U);
}

TEST_F(PatternQueries, AModeHidesThePatternsThatItLacks) {
  EXPECT_THAT(search("", "Wide"), ElementsAre("SWAP", "Abs_wide", "Rev_wide"));
  EXPECT_THAT(search("", "Missing"), IsEmpty());
  EXPECT_EQ(workspace.patternPosition("", "Wide", "Rev_wide"), 2U);
  EXPECT_EQ(workspace.patternPosition("", "Wide", "Rev_narrow"), std::nullopt);
}

TEST_F(PatternQueries, APageKnowsTheTotal) {
  reply::PatternPage page = workspace.listPatterns("", "", 3, 1);
  EXPECT_EQ(page.total, 5U);
  EXPECT_THAT(namesIn(page.rows), ElementsAre("Rev_narrow"));
  EXPECT_THAT(workspace.listPatterns("", "", 9, 1).rows, IsEmpty());
}

TEST_F(PatternQueries, APositionFindsWhatItsStatementMade) {
  EXPECT_THAT(at(7, 20), ElementsAre("Abs_wide", "Rev_wide"));
  EXPECT_THAT(at(10, 3), ElementsAre("Rev_narrow", "Rev_wide"));
  EXPECT_THAT(at(2, 3), IsEmpty());
  EXPECT_FALSE(workspace.pattern("Word"));
}

TEST_F(PatternQueries, TheScratchFileIsSearchedUntilItIsReplaced) {
  EXPECT_THAT(search("ctlz"), IsEmpty());
  reply::ScratchResult first = workspace.setScratch("def Mine : Pat<(ctlz GPR:$a), (ONE $a)>;");
  EXPECT_THAT(namesIn(first.patterns), ElementsAre("Mine"));
  EXPECT_THAT(search("ctlz"), ElementsAre("Mine"));

  reply::ScratchResult second = workspace.setScratch("def Mine : Pat<(cttz GPR:$a), (TWO $a)>;");
  EXPECT_EQ(second.diagnostics.at(0).remark.place->file, second.file);
  EXPECT_TRUE(second.patterns.at(0).broken);
  EXPECT_THAT(search("ctlz"), IsEmpty());
}

std::string sample(const std::filesystem::path &path) {
  std::string text = readFromDisk(TDLENS_TEST_DATA / path).value_or("");
  llvm::StringRef body = text;
  body.consume_front(includeToy);
  return body.split("\n//>").first.str();
}

/// The data files that build on the toy target, without their expectations.
std::vector<std::string> samples() {
  std::vector<std::string> texts;
  for (const char *folder : {"/patterns", "/patterns_flags", "/patterns_origins", "/target"})
    for (const auto &entry :
         std::filesystem::directory_iterator(TDLENS_TEST_DATA + std::string(folder)))
      if (!entry.path().filename().string().starts_with("fail_no_"))
        texts.push_back(sample(entry.path()));
  llvm::sort(texts);
  return texts;
}

/// Replaces a few words by other words of the same text, which mostly keeps its syntax whole.
std::string reworded(std::string text, std::mt19937 &random) {
  auto pickWord = [&] {
    auto isWord = [](char character) { return llvm::isAlnum(character) || character == '_'; };
    size_t begin = random() % text.size();
    while (begin > 0 && (!isWord(text[begin]) || isWord(text[begin - 1])))
      --begin;
    return std::pair(begin, llvm::StringRef(text).substr(begin).take_while(isWord).size());
  };
  for (unsigned edits = random() % 3; edits > 0; --edits) {
    auto [from, length] = pickWord();
    auto [to, oldLength] = pickWord();
    text.replace(to, oldLength, text.substr(from, length));
  }
  return text;
}

std::string everythingAbout(Workspace &workspace) {
  TableQueries tables(workspace);
  reply::PatternPage page = workspace.listPatterns("", "", 0, 1000);
  std::string text = patternsOf(workspace) + jsonOf(page) + jsonOf(tables.typeListRows()) +
                     jsonOf(tables.vtLists()) + jsonOf(workspace.instructionFlags()) +
                     jsonOf(workspace.diagnostics());
  for (const reply::PatternRow &row : page.rows)
    text += jsonOf(workspace.pattern(row.name));
  return text;
}

/// The library takes most of a load's time, and its targets' intrinsics most of that.
Input quickInput(const std::string &text, const std::string &scratch) {
  Input input = toyInput(text, {{"Scratch.td", scratch}});
  input.readFile = [read = input.readFile](const std::string &path) {
    std::optional<std::string> contents = read(path);
    bool isSkipped =
        path.find("llvm/IR/Intrinsics") != std::string::npos && !path.ends_with("/Intrinsics.td");
    return contents && isSkipped ? "" : contents;
  };
  return input;
}

TEST(Scratch, EqualsAColdLoadWhateverCameBefore) {
  // A scratch file can renumber this base's scopes, hide its variants and decide its flags.
  std::string base = includeToy + sample("patterns/scopes.td") + R"(
      def zz1 : Pat<(mul GPR:$a, (ctpop GPR:$b)), (ANY2 $a, $b)>;
      def zz2 : Pat<(seen GPR:$a, (abs GPR:$b)), (ANY2 $a, $b)>;
      def zz3 : Pat<(i32 (load GPR:$a)), (ANY1 $a)>;
  )";
  std::vector<std::string> texts = samples();
  for (const char *text : {
           "def : Pat<(abs (seen GPR:$a, GPR:$b)), (TWO $a, $b)>;",
           "def MORE : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (seen GPR:$a, 3))]>;",
           "def a : PatFrag<(ops node:$x), (around node:$x)>; def : Pat<(a GPR:$a), (ONE $a)>;",
           "def z : PatFrag<(ops node:$x), (around node:$x)>; def : Pat<(z GPR:$a), (ONE $a)>;",
           "def : Pat<(mul (ctpop GPR:$b), GPR:$a), (TWO $a, $b)>;",
           "def : Pat<(bswap GPR:$a), (ANY1 $a)>;",
       })
    texts.insert(texts.end(), 3, text);

  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the run must repeat.
  Workspace edited(quickInput(base, ""));
  for (int round = 0; round < 150; ++round) {
    std::string text = reworded(texts[random() % texts.size()], random);
    edited.setScratch(text);
    Workspace cold(quickInput(base + "include \"Scratch.td\"", text));
    ASSERT_EQ(everythingAbout(edited), everythingAbout(cold)) << text;
  }
}

TEST(Scratch, MaySupplyTheTarget) {
  Workspace workspace(toyInput("def Unrelated;"));
  workspace.buildPatterns();
  EXPECT_EQ(workspace.diagnostics().at(0).code, "no-target");
  workspace.setScratch(std::string(includeToy) + "def : Pat<(abs GPR:$a), (ONE $a)>;");
  EXPECT_THAT(workspace.diagnostics(), IsEmpty());
  EXPECT_EQ(workspace.countPatterns(), 1U);
}

TEST(Scratch, MayBringTheDescriptionsOwnPatternsIntoBeingAndBack) {
  Workspace workspace(toyInput(R"(include "llvm/Target/Target.td"
                                  def Toy : Target { let InstructionSet = InstrInfo<>; }
                                  def Early : Pat<(abs i32:$a), (COPY $a)>;)"));
  workspace.setScratch(R"(def C : RegisterClass<"Toy", [i32], 32, (add Register<"r">)>;)");
  EXPECT_EQ(workspace.listPatterns("abs", "", 0, 1).total, 1U);
  workspace.setScratch("");
  EXPECT_EQ(workspace.listPatterns("abs", "", 0, 1).total, 0U);
}

TEST(Scratch, IsTypedOnTopAndGivesItsMemoryBack) {
  Description description(toyInput(includeToy));
  Backend backend(description.records(), description.sources(), {});
  auto bytesWith = [&](const std::string &text) {
    backend.retract();
    description.setAppendix("more.td", text);
    EXPECT_TRUE(backend.extend());
    return backend.catalog().store().bytesUsed();
  };
  std::string first = sample("patterns/fragments.td");
  uint64_t bytes = bytesWith(first);
  for (int round = 0; round < 200; ++round)
    bytesWith("def : Pat<(add GPR:$a, " + std::to_string(round) + "), (TWO $a)>;");
  EXPECT_EQ(bytesWith(first), bytes);
}

class Recorded : public testing::Test {
public:
  std::unique_ptr<Recording> record(const std::string &text) {
    backend.retract();
    description.setAppendix("more.td", text);
    EXPECT_TRUE(backend.extend());
    return backend.patterns().record(*backend.patterns().patterns().back());
  }

  Description description{toyInput(includeToy)};
  Backend backend{description.records(), description.sources(), {}};
};

TEST_F(Recorded, EachNarrowingNamesItsCause) {
  auto recording = record("def FLOAT : Inst<(outs FPR:$d), (ins GPR:$a)>;"
                          "def : Pat<(abs GPR:$a), (ANY1 (FLOAT $a))>;");
  const PatternContext &context = backend.patterns().context();
  std::vector<std::string> steps;
  for (const Event &event : recording->recorder.events()) {
    if (event.kind != Event::Kind::Narrowed || labelOf(*event.slot.node) != "FLOAT")
      continue;
    std::string why = "chosen";
    if (event.cause.kind != Cause::Kind::ArbitraryChoice)
      why = description.sources().textOf(sourcesOf(context, {&event, &event}).front().span);
    steps.push_back(why + " -> " + context.typeSets.describe(event.after));
  }
  EXPECT_THAT(steps, ElementsAre("FPR:$d -> f32 or f64", "chosen -> f32"));
}

TEST_F(Recorded, ADroppedFormSaysWhy) {
  auto dropOf = [&](const std::string &text) { return record(text)->compiled.forms.front().drop; };
  EXPECT_EQ(dropOf("def : Pat<(abs GPR:$a), (ONE $a)>;"), Drop::None);
  EXPECT_EQ(dropOf("def : Pat<(abs GPR:$a), (ANY1 (COPY $a))>;"), Drop::UntypedResult);
  EXPECT_EQ(dropOf("def : Pat<(add 1, GPR:$a), (ONE $a)>;"), Drop::MisplacedConstant);
  EXPECT_EQ(dropOf("def : Pattern<(abs GPR:$a), []>;"), Drop::NoResult);
  EXPECT_EQ(dropOf("def : Pat<(abs GPR:$a), (TWO $a)>;"), Drop::Broken);
}

class Recordings : public testing::TestWithParam<std::string> {};

TEST_P(Recordings, EqualTheBulkResult) {
  Description description(targetInput(GetParam()));
  Backend backend(description.records(), description.sources(), {});
  PatternSet &set = backend.patterns();
  auto print = [&](llvm::ArrayRef<Form> forms, const Node *result) {
    std::string text;
    for (const Form &form : forms) {
      for (Mode mode = 0; mode < backend.target().modes().size(); ++mode) {
        appendTyped(set.context().typeSets, *form.source, mode, text);
        if (result)
          appendTyped(set.context().typeSets, *result, mode, text);
      }
      text += std::to_string(form.copies);
    }
    return text;
  };
  ASSERT_GT(set.patterns().size(), 1000U);
  for (auto [index, pattern] : llvm::enumerate(set.patterns())) {
    if (index % 7 != 0 && pattern->scopeCounts == ScopeRounds())
      continue;
    std::unique_ptr<Recording> recording = set.record(*pattern);
    ASSERT_EQ(print(recording->compiled.forms, recording->compiled.result),
              print(pattern->forms, pattern->result));
    for (const Form &form : recording->compiled.forms)
      ASSERT_FALSE(findNode(*form.source, [](const Node &node) { return !node.history; }));
  }
}

INSTANTIATE_TEST_SUITE_P(Patterns, Recordings, testing::Values("AMDGPU", "Hexagon", "X86"),
                         [](const auto &info) { return info.param; });

} // namespace
} // namespace tdlens::test
