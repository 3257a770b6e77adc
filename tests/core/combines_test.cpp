// Each file in `combines` is also compared with the reference, by tests/reference/combines.test.js.

#include "core/workspace/combines/queries.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace tdlens::test {
namespace {

using testing::HasSubstr;

std::string describeReasons(const reply::CombineRule &rule) {
  std::string text;
  std::set<std::string> given;
  for (const reply::CombineNode &node : rule.nodes) {
    for (const reply::CombineOperand &operand : node.operands) {
      if (!given.insert(operand.why.summary).second)
        continue;
      text += "  " + operand.why.summary + "\n";
      for (const reply::Link &link : operand.why.links)
        text += "    " + link.text + " «" + link.citations.front().text + "»\n";
    }
  }
  return text;
}

std::string describeProgram(const reply::CombineRule &rule) {
  std::string text;
  for (const reply::CombineNode &node : rule.nodes)
    if (node.order)
      text += "  " + node.order->swapped + ": " +
              (node.order->swappedIn ? rule.forms[*node.order->swappedIn] : "missed") + "\n";
  for (const auto &[step, meaning, node, operand] : rule.program) {
    text += "  " + step.opcode;
    for (const reply::CombineArgument &argument : step.arguments)
      text += " " + argument.name + "=" + argument.value;
    text += " // " + meaning + "\n" + (step.code.empty() ? "" : step.code + "\n");
  }
  return text;
}

/// The diagnostics. If there are none, the reasons and the programs of the combiner's rules.
Outcome describeRules(const std::string &source) {
  Workspace workspace(inputOf(source));
  workspace.check();
  std::string diagnostics = describeDiagnostics(workspace);
  std::string text;
  CombineQueries queries(workspace);
  for (const reply::Name &row : queries.listCombineRules("in:Combiner", "", 0, UINT32_MAX).rows) {
    reply::CombineRule first = *queries.combineRule(row.name, 0);
    text += row.name + "\n" + describeReasons(first);
    for (auto [form, title] : llvm::enumerate(first.forms))
      text +=
          row.name + ": " + title + "\n" + describeProgram(*queries.combineRule(row.name, form));
  }
  return {diagnostics.empty() ? text : diagnostics, hasErrors(workspace)};
}

const bool combineFiles = registerFileTests("combines", describeRules);

/// Faults that crash `llvm-tblgen`, or that it does not notice.
TEST(Combines, RefusesWhatWouldCrashOrNeverEnd) {
  std::string text = R"(
      include "llvm/Target/Target.td"
      include "llvm/Target/GlobalISel/Combine.td"
      class Rule<dag m, dag a = (apply [{}])> : GICombineRule<(defs root:$d), m, a>;
      def two : GICombinePatFrag<(outs), (ins), [(pattern "return 1;"), (pattern "return 2;")]>;
      def none : GICombinePatFrag<(outs root:$d), (ins), []>;
      defvar copy = (match (COPY $d, $x));
      let MaxPermutations = 0 in
      def multiplied : Rule<!con(copy, !dag(match, !listsplat((two), 70), ?))>;
      def long : Rule<!con(copy, !dag(match, !listsplat("return 1;", 300), ?))>;
      def empty : Rule<(match (none $d))>;
      def unnamed : Rule<(match (COPY $d, ?))>;
      def pointer : Rule<(match (COPY iPTR:$d, $x))>;
      def circular : Rule<copy, (apply (G_FNEG $a, $b), (G_FNEG $b, $a), (G_FNEG $d, $a))>;
      def unset : Rule<copy> { let Action0 = ?; }
      def Looped : GICombiner<"", [!cast<GICombine>("Looped")]>;
      def All : GICombiner<"", [multiplied, long, empty, unnamed, pointer, circular, unset]>;)";
  Workspace workspace(inputOf(text));
  workspace.check();
  std::string found = describeDiagnostics(workspace);
  for (const char *expected : {"at most 4096", "at most 256 patterns", "has no alternatives",
                               "`?` needs a name", "no low-level type", "needed to compute itself",
                               "leaves `Action0` unset", "contains itself"})
    EXPECT_THAT(found, HasSubstr(expected));

  CombineQueries queries(workspace);
  for (const reply::Name &row : queries.listCombineRules("in:All", "", 0, UINT32_MAX).rows)
    EXPECT_TRUE(queries.combineRule(row.name, UINT32_MAX)->program.empty()) << row.name;
}

} // namespace
} // namespace tdlens::test
