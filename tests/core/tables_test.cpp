#include "core/workspace/tables/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

std::string describeErrors(const reply::GeneratedTable &table) {
  std::string output;
  for (const reply::Diagnostic &error : table.errors)
    output += llvm::formatv("{0}:{1} {2}: {3}\n", error.remark.place->line,
                            error.remark.place->column, error.code, error.remark.message);
  return output;
}

std::string describeOrigin(const reply::ClassOrigin &origin) {
  const auto &[parent, index, other] = *origin.derivation;
  return llvm::formatv("{0}: {1} of {2}, index {3}, in {4}; types of {5}\n", origin.name,
                       origin.memberCount, parent, index.value_or("-"), other.value_or("-"),
                       origin.typesFrom.value_or("-"));
}

/// Shows both tables, and why each synthesised class was made.
Outcome describeTables(const std::string &text) {
  Workspace workspace(toyInput(text));
  TableQueries tables(workspace);
  reply::GeneratedTable generated = tables.vtLists();
  std::string errors = describeDiagnostics(workspace) + describeErrors(generated) +
                       describeErrors(tables.valueTypeTable());
  if (!errors.empty())
    return {errors, true};
  for (const reply::ClassInfoRow &row : tables.classInfoRows(0, UINT32_MAX).rows)
    if (row.synthesised)
      generated.text += describeOrigin(*tables.registerClassOrigin(row.name));
  return {generated.text, false};
}

const bool tableFiles = registerFileTests("tables", describeTables);

TEST(Tables, FollowTheScratchFile) {
  Workspace workspace(toyInput(includeToy));
  TableQueries tables(workspace);
  workspace.setScratch("def Unrelated;");
  std::string before = tables.vtLists().text;
  workspace.setScratch("def Low : RegisterClass<\"Toy\", [i32], 32, (add R0, FLAGS)>;");
  EXPECT_NE(tables.vtLists().text.find("// GPR_and_Low\n"), std::string::npos);
  workspace.setScratch("");
  EXPECT_EQ(tables.vtLists().text, before);
  EXPECT_FALSE(tables.registerClassOrigin("Low"));
}

TEST(Tables, ListsStartWhereClassesPoint) {
  Workspace workspace(toyInput(std::string(includeToy) +
                               "def Tail : RegisterClass<\"Toy\", [f64], 64, (add F0)>;"));
  TableQueries tables(workspace);
  EXPECT_EQ(jsonOf(tables.typeListRows()[2]),
            R"({"offset":4,"types":["f32","f64","Other"],"starts":[4,5]})");
  EXPECT_EQ(tables.classInfoRows(4, 1).rows.at(0).infos.at(0).offset, 5U);
  EXPECT_TRUE(tables.classInfoRows(UINT32_MAX, UINT32_MAX).rows.empty());
}

} // namespace
} // namespace tdlens::test
