#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

using testing::HasSubstr;

Outcome typePatterns(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::string patterns = patternsOf(workspace);
  return {describeDiagnostics(workspace) + patterns, hasErrors(workspace)};
}

/// The library's own instructions come first, and are left out.
Outcome inferFlags(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::vector<reply::InstructionFlags> all = workspace.instructionFlags();
  if (hasErrors(workspace))
    return {describeDiagnostics(workspace), true};
  std::string output;
  for (const reply::InstructionFlags &flags :
       llvm::ArrayRef(all).drop_until([](const auto &each) { return each.name == "ONE"; }))
    output += flags.name + ":" + (flags.mayLoad ? " mayLoad" : "") +
              (flags.mayStore ? " mayStore" : "") +
              (flags.hasSideEffects ? " hasSideEffects" : "") + "\n";
  return {output, false};
}

void draw(const reply::TreeNode &node, unsigned depth, llvm::raw_ostream &out) {
  out.indent(2 * depth) << node.label << (node.name.empty() ? "" : ":$") << node.name;
  for (const std::string &predicate : node.predicates)
    out << " if " << predicate;
  for (const std::vector<reply::ModeTypes> &result : node.results) {
    for (const reply::ModeTypes &group : result) {
      out << " " << (result.size() == 1 ? "" : llvm::join(group.modes, ",") + "=") << "[";
      llvm::interleave(
          group.types, out, [&](const reply::ValueType &type) { out << type.name; }, " ");
      out << "]";
    }
  }
  for (const reply::Origin &origin : node.origins)
    out << "  " << llvm::StringRef(jsonOf(origin.role)).trim('"') << " " << origin.place.line << "«"
        << origin.text << "»";
  out << "\n";
  for (const reply::TreeNode &child : node.children)
    draw(child, depth + 1, out);
}

/// Draws the pattern that is named `Shown`.
Outcome drawPattern(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::optional<reply::PatternDetail> detail = workspace.pattern("Shown");
  std::string output = describeDiagnostics(workspace);
  if (!detail)
    return {output + "no such pattern", true};
  EXPECT_EQ(jsonOf(detail->diagnostics), jsonOf(workspace.diagnostics()));
  llvm::raw_string_ostream out(output);
  out << detail->row.source << " -> " << detail->row.result << "\n";
  for (const reply::Predicate &predicate : detail->predicates)
    out << "needs " << predicate.name << ": " << predicate.condition << "\n";
  for (const reply::Expansion &expansion : detail->expansions)
    out << "made by " << expansion.text << "\n";
  for (const reply::PatternForm &form : detail->forms) {
    out << (form.variant ? "variant " : "form ") << form.text << ", complexity " << form.complexity
        << ", in {" << llvm::join(form.modes, " ") << "}\n";
    draw(form.source, 1, out);
    if (form.result)
      draw(*form.result, 1, out);
  }
  return {output, detail->row.broken};
}

const bool patternFiles = registerFileTests("patterns", typePatterns);
const bool flagFiles = registerFileTests("patterns_flags", inferFlags);
const bool originFiles = registerFileTests("patterns_origins", drawPattern);

TEST(PatternLimits, EachIsALocatedErrorThatSparesOtherPatterns) {
  auto nested = [](const std::string &start, int times, const std::string &step) {
    return "!foldl(" + start + ", !range(" + std::to_string(times) + "), v, i, " + step + ")";
  };
  auto chain = [](int length, const std::string &body) {
    return "def link0 : PatFrag<(ops node:$a), (abs node:$a)>; foreach i = 1..." +
           std::to_string(length) + " in { defvar g = !cast<PatFrag>(\"link\" # !sub(i, 1));" +
           "def link#i : PatFrag<(ops node:$a), " + body + ">; }";
  };
  std::string either = "def either : PatFrags<(ops node:$a), [(abs node:$a), (bswap node:$a)]>;";
  const std::vector<std::string> inputs = {
      either + "def : Pat<" + nested("(abs GPR:$a)", 40, "(either v)") + ", (ONE $a)>;",
      "def : Pat<" + nested("(abs GPR:$a)", 900, "(abs v)") + ", (ONE $a)>;",
      "def : Pat<" + nested("(abs GPR:$a)", 21, "(sub v, v)") + ", (ONE $a)>;",
      "def : Pat<" + nested("(abs GPR:$a)", 40, "(mulhs v, GPR:$a)") + ", (ONE $a)>;",
      "def : Pat<(abs GPR:$a), !dag(PHI, !listsplat(R0, 100000), ?)>;",
      "def both : PatFrag<(ops node:$a), (sub node:$a, node:$a)>; def : Pat<" +
          nested("(abs GPR:$a)", 60, "(both v)") + ", (ONE $a)>;",
      "def wide : SDNode<\"W\", SDTypeProfile<1, -1, []>>; def : Pat<" +
          nested("!dag(wide, !listsplat(R0, 3000), ?)", 11, "(wide v, v)") + ", (ONE R0)>;",
      chain(3000, "(g node:$a)"),
      chain(40, "(g (g node:$a))"),
      chain(40, "(sub (g node:$a), (g node:$a))"),
      "foreach i = 0...99 in def M#i : HwMode<[]>;",
      "def C : RegisterClass<\"Toy\", [i32], 32, " + nested("(add R0)", 900, "(add v)") + ">;",
  };
  for (const std::string &input : inputs) {
    SCOPED_TRACE(input);
    Workspace workspace(toyInput(includeToy + input + "def : Pat<(cttz GPR:$a), (ONE $a)>;"));
    EXPECT_THAT(patternsOf(workspace), HasSubstr("Src: (cttz:"));
    std::vector<reply::Diagnostic> all = workspace.diagnostics();
    ASSERT_FALSE(all.empty());
    EXPECT_EQ(all.front().code, "limit-reached") << all.front().remark.message;
    EXPECT_TRUE(all.front().remark.place);
  }
}

TEST(PatternLimits, ErrorsPastTheLimitStillBreakTheirPatterns) {
  Workspace workspace(toyInput(std::string(includeToy) +
                               "foreach i = 1...3000 in def P#i : Pat<(abs i, i), (ONE R0)>;"));
  workspace.buildPatterns();
  EXPECT_THAT(describeDiagnostics(workspace), HasSubstr("too many errors"));
  EXPECT_EQ(workspace.countPatterns(), 0U);
  EXPECT_EQ(workspace.pattern("P3000")->diagnostics.at(0).code, "operand-count");
}

TEST(ValueTypes, ThereMayBeAnyNumber) {
  Workspace workspace(toyInput(std::string(includeToy) + R"(
      defset list<ValueType> Many = { foreach i = 1000...1700 in def w#i : VTInt<i>; }
      def BIG : RegisterClass<"Toy", Many, 32, (add R0)>;
      def : Pat<(sext (w1699 BIG:$a)), (ANY1 $a)>;)"));
  EXPECT_THAT(patternsOf(workspace), HasSubstr("Src: (sext:{ *:[w1700] } BIG:{ *:[w1699] }:$a)"));
}

} // namespace
} // namespace tdlens::test
