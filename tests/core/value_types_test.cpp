#include "core/workspace/types/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

/// The library has thousands of users of some types. Only these are printed.
bool isOfTest(llvm::StringRef name) { return name.contains_insensitive("my"); }

void printUses(TypeQueries queries, const std::string &type, const std::string &mode,
               llvm::raw_ostream &out) {
  out << type << (mode.empty() ? "" : " in ") << mode << ":";
  if (std::optional<reply::TypeFacts> facts = queries.typeFacts(type))
    out << " " << facts->type.name << " (" << facts->shape << "), legal in {"
        << llvm::join(facts->legalModes, " ") << "}";
  out << "\n";
  for (auto list :
       {&TypeQueries::classesOfType, &TypeQueries::nodesOfType, &TypeQueries::intrinsicsOfType,
        &TypeQueries::instructionsOfType, &TypeQueries::patternsOfType})
    for (const reply::Name &row : (queries.*list)(type, mode, 0, UINT32_MAX).rows)
      if (isOfTest(row.name))
        out << "  " << row.name << ": " << row.note << "\n";
}

void printMatrix(const reply::ClassMatrix &matrix, llvm::raw_ostream &out) {
  for (const reply::ClassRow &row : matrix.rows) {
    if (!isOfTest(row.name))
      continue;
    out << row.name << " holds";
    for (auto [type, modeSet] : row.cells)
      out << " " << matrix.legal.types[type].type.name << "{"
          << llvm::join(matrix.modeSets[modeSet], " ") << "}";
    out << "\n";
  }
}

/// Answers each line of the form `// uses: TYPE [MODE]`, and then prints the class matrix.
Outcome describeTypes(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::string output;
  llvm::raw_string_ostream out(output);
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.consume_front("// uses: "))
      continue;
    auto [type, mode] = line.split(' ');
    printUses(TypeQueries(workspace), type.str(), mode.str(), out);
  }
  printMatrix(TypeQueries(workspace).classMatrix(), out);
  return {output, hasErrors(workspace)};
}

const bool files = registerFileTests("value_types", describeTypes);

TEST(TypeQueries, LegalTypesComeFirstAndFollowTheScratchFile) {
  Workspace workspace(toyInput(includeToy));
  TypeQueries queries(workspace);
  EXPECT_EQ(queries.listValueTypes("", "", "", 0, 1).rows.at(0).name, "i32");
  EXPECT_EQ(queries.instructionsOfType("i32", "", 0, 1).rows.size(), 1U);
  workspace.setScratch("def BYTE : RegisterClass<\"Toy\", [i8], 8, (add R0)>;");
  EXPECT_EQ(queries.listValueTypes("", "", "", 0, 1).rows.at(0).note, "legal · 8 bits, integer");
  EXPECT_EQ(queries.classesOfType("i8", "", 0, 9).total, 1U);
  workspace.setScratch("def Mine : Pat<(abs GPR:$a), (ONE $a)>;");
  EXPECT_EQ(queries.classesOfType("i8", "", 0, 9).total, 0U);
  EXPECT_EQ(queries.instructionsOfType("i32", "", 0, 1).rows.at(0).name, "ONE");
}

TEST(TypeQueries, ThereAreNoTypesWithoutTheLibrary) {
  Workspace workspace(inputOf("def i32;"));
  TypeQueries queries(workspace);
  EXPECT_EQ(queries.listValueTypes("", "", "", 0, 9).total, 0U);
  EXPECT_FALSE(queries.typeFacts("i32"));
  EXPECT_EQ(queries.nodesOfType("i32", "", 0, 9).total, 0U);
  EXPECT_EQ(queries.targetTypes().target, "");
}

} // namespace
} // namespace tdlens::test
