#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

namespace tdlens::test {
namespace {

constexpr const char *target = R"(include "llvm/Target/Target.td"
def ToyInstrInfo : InstrInfo;
def R0 : Register<"r0">;
def GPR : RegisterClass<"Toy", [i16, i32], 32, (add R0)>;
class Inst<list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = (outs GPR:$d);
  let InOperandList = (ins GPR:$a, GPR:$b);
  let Pattern = p;
}
include "patterns.td"
def Toy : Target { let InstructionSet = ToyInstrInfo; }
)";

constexpr const char *patterns = R"(#ifndef PATTERNS
#define PATTERNS
def OP : Inst;
def OWN : Inst<[(set GPR:$d, (srem i32:$a, GPR:$b))]>;
class Narrow<SDNode op> : PatFrag<(ops node:$x, node:$y), (op (i16 node:$x), node:$y)>;
def other : Narrow<shl>;
def twice : Narrow<udiv>;
class Typed<SDPatternOperator op, ValueType vt> : Pat<(vt (op GPR:$a, GPR:$b)), (OP $a, $b)>;
class Wide<SDPatternOperator op> : Typed<op, i32>;
multiclass Each<SDPatternOperator op, list<ValueType> types> {
  foreach vt = types in def _#vt : Typed<op, vt>;
}
multiclass Both<SDPatternOperator op> { defm _all : Each<op, [i16, i32]>; }
let AddedComplexity = 5 in {
  defvar narrow = i16;
  def Plain : Pat<(narrow (mul GPR:$a, GPR:$b)), (OP $a, $b)>;
}
def Derived : Wide<sdiv>;
def Fragment : Pat<(twice GPR:$a, GPR:$b), (OP $a, $b)>;
defm SUB : Both<sub>;
defm XOR : Both<xor>;
#endif
)";

Input inputWith(const std::string &text) { return inputOf(target, {{"patterns.td", text}}); }

std::string replaced(std::string text, const std::string &from, const std::string &to) {
  return text.replace(text.find(from), from.size(), to);
}

/// Places are left out: only the edited statement's are those of the new text.
void forgetPlaces(reply::TreeNode &node) {
  node.origins.clear();
  node.definition.reset();
  llvm::for_each(node.children, forgetPlaces);
}

std::string formsOf(reply::PatternDetail detail) {
  for (reply::PatternForm &form : detail.forms) {
    forgetPlaces(form.source);
    if (form.result)
      forgetPlaces(*form.result);
  }
  return reply::toJson(detail.forms);
}

std::string everything(Workspace &workspace) {
  std::string text = reply::toJson(workspace.summary()) + describeDiagnostics(workspace) +
                     reply::toJson(workspace.listPatterns("", "", 0, 100)) +
                     reply::toJson(workspace.pattern("XOR_all_i32"));
  llvm::raw_string_ostream out(text);
  workspace.printPatterns(false, out);
  return text;
}

TEST(Preview, ShowsWhatAColdLoadWould) {
  struct Case {
    const char *from, *to, *selected, *shown;
  };
  const std::vector<Case> cases = {
      {"(mul GPR", "(add GPR", "", "Plain"},
      {"narrow = i16", "narrow = i32", "Plain", "Plain"},
      {"= 5", "= 70", "Plain", "Plain"},
      {"srem i32", "urem i16", "Plain", "OWN"},
      {"(i16 node", "(i32 node", "Fragment", "Fragment"},
      {"Narrow<udiv>", "Narrow<urem>", "Fragment", "Fragment"},
      {"(vt (op GPR:$a, GPR:$b))", "(vt (op GPR:$b, GPR:$a))", "Derived", "Derived"},
      {"Typed<op, i32>", "Typed<op, i16>", "Plain", "Derived"},
      {"Typed<op, vt>;", "Typed<and, vt>;", "XOR_all_i32", "XOR_all_i32"},
      {"Both<xor>", "Both<or>", "XOR_all_i32", "XOR_all_i32"},
      {"defm SUB", "def New : Wide<urem>;\ndefm SUB", "Plain", "New"},
  };
  Workspace workspace(inputWith(patterns));
  for (const Case &each : cases) {
    std::string text = replaced(patterns, each.from, each.to);
    reply::Preview preview = workspace.preview("patterns.td", text, each.selected);
    EXPECT_EQ(reply::toJson(preview.diagnostics), "[]") << each.to;
    ASSERT_TRUE(preview.pattern) << each.to;
    EXPECT_EQ(preview.pattern->row.name, each.shown) << each.to;
    EXPECT_EQ(formsOf(*preview.pattern), formsOf(*Workspace(inputWith(text)).pattern(each.shown)))
        << each.to;
  }
}

TEST(Preview, ReportsTheEditsErrorsAtItsNewText) {
  Workspace workspace(inputWith(patterns));
  for (const char *mistake : {"\n\n(mull GPR", "\n\n(mul GPR GPR", "\n\n(fadd GPR"}) {
    std::string text = replaced(patterns, "(mul GPR", mistake);
    Workspace cold(inputWith(text));
    cold.buildPatterns();
    std::vector<reply::Diagnostic> errors = workspace.preview("patterns.td", text, "").diagnostics;
    ASSERT_EQ(errors.size(), 1U) << mistake;
    EXPECT_EQ(reply::toJson(errors[0].remark), reply::toJson(cold.diagnostics().at(0).remark));
  }
}

TEST(Preview, GivesNoAnonymousNameThatALoadWouldNot) {
  std::string text = replaced(patterns, "defm SUB", "def : Wide<fadd>;\ndefm SUB");
  reply::Preview preview = Workspace(inputWith(patterns)).preview("patterns.td", text, "");
  ASSERT_EQ(preview.diagnostics.size(), 1U);
  EXPECT_THAT(reply::toJson(preview.diagnostics), testing::Not(testing::HasSubstr("anonymous_")));
}

TEST(Preview, LeavesTheWorkspaceAsItWas) {
  Workspace workspace(inputWith(patterns));
  workspace.setScratch("def Mine : Wide<urem>;");
  std::string before = everything(workspace);
  EXPECT_THAT(before, testing::HasSubstr("Mine"));
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the run must repeat.
  const std::array<const char *, 5> names = {"", "Plain", "Derived", "XOR_all_i16", "Mine"};
  for (int round = 0; round < 600; ++round) {
    bool isMain = round % 4 == 0;
    std::string text = isMain ? target : patterns;
    std::string piece = text.substr(random() % text.size(), random() % 16);
    text.replace(random() % text.size(), random() % 16, piece);
    workspace.preview(isMain ? "test.td" : "patterns.td", text, names[random() % names.size()]);
    ASSERT_EQ(everything(workspace), before) << text;
  }
}

} // namespace
} // namespace tdlens::test
