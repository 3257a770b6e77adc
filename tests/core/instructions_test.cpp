#include "core/workspace/instructions/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void print(llvm::ArrayRef<reply::Citation> citations, llvm::raw_ostream &out) {
  // The library's line numbers are not this test's business.
  for (const reply::Citation &citation : citations)
    out << " [" << citation.label << " "
        << (citation.place.file == "test.td" ? std::to_string(citation.place.line) : "") << "«"
        << citation.text << "»]";
}

void print(const reply::OperandRow &operand, llvm::raw_ostream &out) {
  out << "  " << llvm::StringRef(jsonOf(operand.role)).trim('"') << " " << operand.label
      << (operand.name.empty() ? "" : ":$") << operand.name;
  for (const reply::ModeTypes &group : operand.types) {
    out << " " << (operand.types.size() == 1 ? "" : llvm::join(group.modes, ",") + "=") << "[";
    llvm::interleave(
        group.types, out, [&](const reply::ValueType &type) { out << type.name; }, " ");
    out << "]";
  }
  out << (operand.note.empty() ? "" : " ") << operand.note << "\n";
}

void printFlags(const reply::InstructionDetail &detail, llvm::raw_ostream &out) {
  for (const reply::FlagReason &flag : detail.flags) {
    out << "  " << flag.flag << "=" << flag.value << " "
        << llvm::StringRef(jsonOf(flag.source)).trim('"') << (flag.text.empty() ? "" : " ")
        << flag.text;
    print(flag.citations, out);
    out << (flag.caveat.empty() ? "" : "\n    ! ") << flag.caveat << "\n";
  }
  if (!detail.inference)
    return;
  out << "  inferred from " << detail.inference->pattern.source << "\n";
  for (const reply::FlagNode &node : detail.inference->nodes) {
    out << "    " << node.name << " {" << llvm::join(node.flags, " ") << "}";
    print(node.citations, out);
    out << "\n";
  }
}

/// Describes the instructions whose names have `SHOWN` in them.
std::string describeShown(Workspace &workspace) {
  InstructionQueries queries(workspace);
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const reply::Name &row : queries.listInstructions("SHOWN", "", 0, 100).rows) {
    reply::InstructionDetail detail = queries.instruction(row.name).value();
    out << row.name << ": " << row.note << "\n";
    if (!detail.fault.empty())
      out << "  broken: " << detail.fault << "\n";
    for (const reply::OperandRow &operand : detail.operands)
      print(operand, out);
    printFlags(detail, out);
    for (bool atRoot : {true, false})
      for (const reply::Name &pattern : queries.patternsProducing(row.name, atRoot, "", 0, 9).rows)
        out << (atRoot ? "  root of " : "  inside ") << pattern.note << "\n";
  }
  return text;
}

const bool files = registerFileTests("instructions", [](const std::string &text) {
  Workspace workspace(toyInput(text));
  std::string output = describeShown(workspace);
  return Outcome{output, hasErrors(workspace)};
});

std::vector<std::string> namesOn(const reply::NamePage &page) {
  std::vector<std::string> names;
  names.reserve(page.rows.size());
  for (const reply::Name &row : page.rows)
    names.push_back(row.name);
  return names;
}

reply::InstructionDetail timerIn(const std::string &suffix) {
  Workspace workspace(inputOf(
      readFromDisk(TDLENS_TEST_DATA "/cases/shown/pattern-removes-guessed-side-effects" + suffix)
          .value()));
  return InstructionQueries(workspace).instruction("ARM_TIMER").value();
}

TEST(Instructions, APatternThatRemovesGuessedSideEffectsIsShownWithBothCauses) {
  reply::InstructionDetail timer = timerIn(".td");
  const reply::FlagReason &flag = timer.flags.at(2);
  EXPECT_FALSE(flag.value);
  EXPECT_THAT(flag.text, HasSubstr("`toy_arm` lacks `SDNPSideEffect`"));
  EXPECT_THAT(flag.caveat, HasSubstr("would be guessed true"));
  const std::vector<reply::Citation> &cited = timer.inference.value().nodes.at(0).citations;
  EXPECT_EQ(cited.at(0).place.line, timer.place.line + 1);
  EXPECT_EQ(cited.at(1).place.line, timer.place.line - 1);
  EXPECT_EQ(cited.at(1).text, "[]");

  reply::FlagReason mended = timerIn(".fixed.td").flags.at(2);
  EXPECT_TRUE(mended.value);
  EXPECT_EQ(mended.caveat, "");
}

TEST(Instructions, AreListedByHowWellTheyMatchAndFollowTheScratchFile) {
  Workspace workspace(toyInput(includeToy));
  InstructionQueries queries(workspace);
  EXPECT_THAT(namesOn(queries.listInstructions("", "", 1, 2)), ElementsAre("TWO", "THREE"));
  EXPECT_EQ(queries.listInstructions("", "THREE", 0, 0).position, 2U);
  EXPECT_TRUE(queries.listInstructions("", "", UINT32_MAX, UINT32_MAX).rows.empty());

  workspace.setScratch("foreach name = [\"A_TWO\", \"TWO_B\"] in def name : Inst<(outs), (ins)>;");
  EXPECT_THAT(namesOn(queries.listInstructions("two", "", 0, 9)),
              ElementsAre("TWO", "TWO_B", "A_TWO"));
  EXPECT_THAT(namesOn(queries.listInstructions("_b two", "", 0, 9)), ElementsAre("TWO_B"));
  workspace.setScratch("");
  EXPECT_FALSE(queries.instruction("A_TWO"));
  EXPECT_FALSE(queries.instruction("GPR"));
}

TEST(Instructions, ThereAreNoneWithoutATarget) {
  Workspace workspace(inputOf("class Instruction; def I : Instruction;"));
  InstructionQueries queries(workspace);
  EXPECT_EQ(queries.listInstructions("", "", 0, 9).total, 0U);
  EXPECT_FALSE(queries.instruction("I"));
  EXPECT_EQ(queries.patternsProducing("I", true, "", 0, 9).total, 0U);
}

} // namespace
} // namespace tdlens::test
