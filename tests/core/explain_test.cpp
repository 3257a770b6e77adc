#include "core/explain/replay.h"
#include "core/patterns/backend.h"
#include "core/records/description.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace tdlens::test {
namespace {

using testing::HasSubstr;

void gather(const reply::TreeNode &node, std::vector<const reply::TreeNode *> &nodes) {
  EXPECT_EQ(node.id, nodes.size());
  nodes.push_back(&node);
  for (const reply::TreeNode &child : node.children)
    gather(child, nodes);
}

std::vector<const reply::TreeNode *> nodesOf(const reply::PatternForm &form) {
  std::vector<const reply::TreeNode *> nodes;
  gather(form.source, nodes);
  if (form.result)
    gather(*form.result, nodes);
  return nodes;
}

void print(const reply::TreeNode &node, llvm::raw_ostream &out) {
  out << (node.children.empty() ? "" : "(") << node.label << (node.name.empty() ? "" : ":$")
      << node.name;
  for (const reply::Mark &mark : node.marks)
    out << " {" << llvm::StringRef(jsonOf(mark.kind)).trim('"') << ": " << mark.text << "}";
  for (const reply::TreeNode &child : node.children)
    print(child, out << " ");
  out << (node.children.empty() ? "" : ")");
}

void print(const reply::Reason &reason, llvm::raw_ostream &out) {
  out << reason.summary << "\n";
  for (const reply::Link &link : reason.links) {
    out << "  #" << (link.node ? std::to_string(*link.node) : "-") << " " << link.text << "\n    ";
    for (const reply::Citation &citation : link.citations)
      out << " " << citation.label << " «" << citation.text << "»";
    out << "\n";
  }
}

void print(const reply::Replay &replay, llvm::raw_ostream &out) {
  for (auto [index, step] : llvm::enumerate(replay.steps)) {
    out << (replay.conflict == index ? "  conflict" : " ");
    for (const reply::TypeChange &change : step.changes)
      out << " #" << change.node;
    for (uint32_t node : step.involved)
      out << " (#" << node << ")";
    out << " " << step.text << "\n";
  }
}

void print(const reply::Stage &stage, llvm::raw_ostream &out) {
  for (const reply::StageTree &tree : stage.trees) {
    print(tree.source, out << "  " << tree.title << ": ");
    if (tree.result)
      print(*tree.result, out << " -> ");
    out << (tree.form ? ", form " + std::to_string(*tree.form) : "") << "\n";
    if (!tree.dropped.empty())
      out << "    dropped: " << tree.dropped << "\n";
  }
}

/// Answers each line of the form `//? why NAME NODE [MODE]`, `//? why-not NAME NODE TYPE [MODE]`,
/// `//? replay NAME [FORM]` or `//? stage NAME KIND`.
Outcome answerQuestions(const std::string &text) {
  Workspace workspace(toyInput(text));
  workspace.buildPatterns();
  std::string output = describeDiagnostics(workspace);
  llvm::raw_string_ostream out(output);
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.consume_front("//? "))
      continue;
    out << "\n" << line << "\n";
    std::array<std::string, 5> words;
    for (std::string &word : words) {
      word = line.split(' ').first;
      line = line.split(' ').second;
    }
    auto show = [&](const auto &answer) {
      ASSERT_TRUE(answer);
      print(*answer, out);
    };
    uint32_t number = 0;
    llvm::to_integer(words[2], number);
    if (words[0] == "why")
      show(workspace.why(words[1], 0, number, 0, words[3]));
    else if (words[0] == "why-not")
      show(workspace.whyNot(words[1], 0, number, 0, words[4], words[3]));
    else if (words[0] == "replay")
      show(workspace.replay(words[1], number));
    else
      show(workspace.stage(words[1], words[2]));
  }
  return {output, hasErrors(workspace)};
}

const bool explanationFiles = registerFileTests("explain", answerQuestions);

TEST(Explanations, BadArgumentsGetNoAnswer) {
  Workspace workspace(toyInput(std::string(includeToy) + "def P : Pat<(abs GPR:$a), (ONE $a)>;"));
  EXPECT_TRUE(workspace.why("P", 0, 3, 0, "DefaultMode"));
  EXPECT_FALSE(workspace.why("GPR", 0, 0, 0, ""));
  EXPECT_FALSE(workspace.why("P", 1, 0, 0, ""));
  EXPECT_FALSE(workspace.why("P", 0, 4, 0, ""));
  EXPECT_FALSE(workspace.why("P", 0, 0, UINT32_MAX, ""));
  EXPECT_FALSE(workspace.why("P", 0, 0, 0, "Missing"));
  EXPECT_FALSE(workspace.whyNot("P", 0, 0, 0, "", "i33"));
  EXPECT_FALSE(workspace.replay("P", 1));
  EXPECT_FALSE(workspace.stage("P", "Written"));
  EXPECT_FALSE(workspace.stage("Missing", "written"));
}

TEST(Explanations, FollowTheScratchFile) {
  Workspace workspace(toyInput(includeToy));
  for (std::string type : {"i32", "i64", "v4i32"}) {
    workspace.setScratch("def P : Pat<(abs " + type + ":$a), (ANY1 $a)>;");
    EXPECT_THAT(workspace.why("P", 0, 0, 0, "")->summary, HasSubstr("is " + type));
  }
}

TEST(Explanations, ManyFormsMakeASmallReply) {
  Workspace workspace(toyInput(std::string(includeToy) + R"(
      def either : PatFrags<(ops node:$a), [(abs node:$a), (bswap node:$a)]>;
      def P : Pat<!foldl((abs GPR:$a), !range(8), v, i, (either v)), (ONE $a)>;)"));
  EXPECT_EQ(workspace.pattern("P")->row.formCount, 256U);
  EXPECT_EQ(workspace.pattern("P")->forms.size(), 64U);
  EXPECT_EQ(workspace.stage("P", "inlined")->omitted, 192U);
}

TEST(Explanations, AChainMayBeAsLongAsTheDeepestPattern) {
  Workspace workspace(toyInput(std::string(includeToy) + R"(
      def P : Pat<!foldl((abs GPR:$a), !range(350), v, i, (abs v)), (ONE $a)>;
      def Q : Pat<!foldl((abs GPR:$a), !range(12), v, i, (sub v, v)), (ANY1 (i64 $a))>;)"));
  EXPECT_EQ(workspace.why("P", 0, 0, 0, "")->links.size(), 352U);
  EXPECT_EQ(workspace.pattern("Q")->diagnostics.at(0).code, "type-conflict");
  EXPECT_TRUE(workspace.replay("Q", 0)->conflict);
}

/// Broken patterns have no bulk result, so this is how their replays are checked.
TEST(Replays, EndAsTheTreesAreDrawn) {
  for (const char *file : {"fail_types", "fail_fragments", "fail_nodes", "fail_instructions",
                           "fail_names", "fail_intrinsics", "modes", "variants"}) {
    Workspace workspace(
        toyInput(*readFromDisk(TDLENS_TEST_DATA "/patterns/" + std::string(file) + ".td")));
    for (const reply::PatternRow &row : workspace.listPatterns("", "", 0, 1000).rows) {
      SCOPED_TRACE(row.source);
      reply::PatternDetail detail = *workspace.pattern(row.name);
      for (const char *kind : {"written", "inlined", "inferred", "variants", "perMode"})
        EXPECT_TRUE(workspace.stage(row.name, kind));
      for (auto [index, form] : llvm::enumerate(detail.forms)) {
        reply::Replay replay = *workspace.replay(row.name, index);
        EXPECT_EQ(replay.conflict.has_value(), row.broken);
        std::map<std::pair<uint32_t, uint32_t>, std::vector<reply::ModeTypes>> reached;
        for (const reply::Step &step : replay.steps) {
          for (const reply::TypeChange &change : step.changes) {
            std::vector<reply::ModeTypes> &types = reached[{change.node, change.result}];
            EXPECT_NE(jsonOf(types), jsonOf(change.types));
            types = change.types;
          }
        }
        for (const reply::TreeNode *node : nodesOf(form)) {
          for (auto [result, types] : llvm::enumerate(node->results)) {
            EXPECT_EQ(jsonOf(reached[{node->id, result}]), jsonOf(types));
            EXPECT_EQ(workspace.why(row.name, index, node->id, result, "")->links.empty(),
                      types.empty());
          }
        }
      }
    }
  }
}

/// Returns how many results differ.
size_t compareWithBulk(const RecordedPattern &recorded, const Form &form, const Form &bulk) {
  std::map<std::pair<uint32_t, uint32_t>, TypeSet> reached;
  for (const ReplayStep &step : replayInference(recorded, form))
    for (auto [node, result, types] : step.changes)
      reached[{node, result}] = types;

  const PatternContext &context = recorded.context();
  NumberedTrees trees(*bulk.source, recorded.pattern().result);
  size_t differing = 0;
  for (auto [id, node] : llvm::enumerate(trees.nodes()))
    for (auto [result, types] : llvm::enumerate(node->types()))
      for (Mode mode = 0; mode < context.target.modes().size(); ++mode)
        differing += typesShown(context.typeSets, reached[{id, result}], mode, form.modes) !=
                     typesShown(context.typeSets, types, mode, bulk.modes);
  return differing;
}

class ReplayedTarget : public testing::TestWithParam<std::string> {};

TEST_P(ReplayedTarget, EveryReplayEndsInTheBulkResult) {
  Description description(targetInput(GetParam()));
  Backend backend(description.records(), description.sources(), {});
  PatternSet &set = backend.patterns();
  ASSERT_GT(set.patterns().size(), 100U);
  for (const WrittenPattern *pattern : set.patterns()) {
    RecordedPattern recorded(set, *pattern);
    ASSERT_EQ(recorded.allForms().size(), pattern->forms.size());
    for (auto [form, bulk] : llvm::zip(recorded.allForms(), pattern->forms))
      ASSERT_EQ(compareWithBulk(recorded, form, bulk), 0U) << pattern->record->name().str();
  }
}

/// LoongArch has hardware modes. `TDLENS_REPLAY_TARGET` names one more.
std::vector<std::string> replayedTargets() {
  std::vector<std::string> targets = {"BPF", "LoongArch", "Mips"};
  if (const char *extra = std::getenv("TDLENS_REPLAY_TARGET"))
    targets.emplace_back(extra);
  return targets;
}

INSTANTIATE_TEST_SUITE_P(Replays, ReplayedTarget, testing::ValuesIn(replayedTargets()),
                         [](const auto &info) { return info.param; });

} // namespace
} // namespace tdlens::test
