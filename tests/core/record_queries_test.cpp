#include "core/records/description.h"
#include "core/records/field_history.h"
#include "core/workspace/records/queries.h"
#include "tests/core/patterns_support/toy.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"
#include "tests/core/support/linked_text.h"

#include <gtest/gtest.h>

#include <random>

namespace tdlens::test {
namespace {

std::string describe(const reply::FieldSetter &setter) {
  const char *where = setter.kind == reply::SetterKind::OuterLet ? " around " : " in ";
  return textOf(setter.place) + " «" + setter.text + "»" + where + textOf(setter.owner);
}

std::string describe(const reply::FieldHistory &history) {
  std::string text = "  " + textOf(history.type) + " = " + textOf(history.value) + "\n";
  for (const reply::FieldChange &change : history.changes) {
    text += (change.isOverridden ? "  - " : "  + ") + describe(change.setter) + " gives " +
            textOf(change.value) + "\n";
    for (const reply::Origin &origin : change.trail)
      text += "      from " + textOf(origin.place) + " «" + origin.text + "»\n";
    for (const reply::Ingredient &each : change.ingredients)
      text += "      with " + each.name + " = " + textOf(each.value) + " at " + textOf(each.place) +
              "\n";
  }
  return text;
}

std::string describeFields(const reply::RecordDetail &detail) {
  std::string text = "  " + textOf(detail.heading) + "\n";
  for (const reply::Expansion &expansion : detail.expansions)
    text += "  made by " + expansion.text + "\n";
  for (const reply::Ancestor &ancestor : detail.hierarchy)
    for (uint32_t parent : ancestor.parents)
      text += "  " + ancestor.name + " -> " + detail.hierarchy[parent].name + "\n";
  for (const reply::RecordField &field : detail.fieldRows)
    text += "  " + textOf(field.type) + " " + field.name + " = " + textOf(field.value) + " (" +
            textOf(field.setter->owner) + ", of " + std::to_string(field.setterCount) +
            (field.isDefault ? ", default)\n" : ")\n");
  return text;
}

std::string describeWords(const reply::RecordDetail &detail) {
  std::string text;
  for (const std::string &sentence : detail.typeProfile)
    text += "  " + sentence + "\n";
  for (const reply::LinkedText &alternative : detail.alternatives)
    text += "  " + textOf(alternative) + "\n";
  return text;
}

std::string describe(const reply::NamePage &page) {
  std::string text;
  for (const reply::Name &row : page.rows)
    text += "  " + reply::toJson(row.kind) + " " + row.name + " (" + row.note + ")\n";
  return text;
}

std::string answer(RecordQueries queries, llvm::StringRef query, const std::string &argument) {
  if (query == "history") {
    auto [item, field] = llvm::StringRef(argument).rsplit(' ');
    return describe(queries.fieldHistory(item.str(), field.str()).value());
  }
  if (query == "fields")
    return describeFields(queries.recordDetail(argument).value());
  if (query == "words")
    return describeWords(queries.recordDetail(argument).value());
  if (query == "users")
    return describe(queries.recordUsers(argument, 0, 20));
  if (query == "subclasses")
    return describe(queries.subclasses(argument, 0, 20));
  return describe(queries.listRecords(argument, "", 0, 20));
}

/// Answers each line of the form `//? QUERY ARGUMENT`.
Outcome answerAll(const std::string &text) {
  Workspace workspace(toyInput(text));
  std::string output = describeDiagnostics(workspace);
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (line.consume_front("//? "))
      output +=
          line.str() + ":\n" +
          answer(RecordQueries(workspace), line.split(' ').first, line.split(' ').second.str());
  return {output, hasErrors(workspace)};
}

const bool queryFiles = registerFileTests("record_queries", answerAll);

TEST(RecordQueries, AHugeValueIsCutBetweenCharacters) {
  Workspace workspace(inputOf(R"(def A { list<string> many = !listsplat("ééé", 500000); })"));
  std::string value = textOf(RecordQueries(workspace).recordDetail("A")->fieldRows[0].value);
  EXPECT_LT(value.size(), 400U);
  EXPECT_TRUE(value.ends_with("…") && llvm::json::isUTF8(value)) << value;
}

TEST(RecordQueries, ADeepHierarchyIsCutAndStillHasItsHistory) {
  std::string text = "class C0 { int x = 0; }\n";
  for (int level = 1; level <= 1000; ++level)
    text += llvm::formatv("class C{0} : C{1} {{ let x = {0}; }\n", level, level - 1);
  Workspace workspace(inputOf(text + "def D : C1000;"));
  RecordQueries queries(workspace);
  reply::RecordDetail detail = queries.recordDetail("D").value();
  EXPECT_EQ(detail.hierarchy.size() + detail.omittedClasses, 1002U);
  EXPECT_TRUE(detail.hierarchy.back().parents.empty());
  reply::FieldHistory history = queries.fieldHistory("D", "x").value();
  EXPECT_EQ(history.changes.size() + history.omitted, 1001U);
  EXPECT_EQ(textOf(history.changes.back().value), "1000");
}

TEST(RecordQueries, ListsFollowTheScratchFile) {
  Workspace workspace(toyInput(includeToy));
  RecordQueries queries(workspace);
  uint32_t users = queries.recordUsers("GPR", 0, 0).total;
  EXPECT_EQ(queries.listRecords("Mine", "Mine", 0, 0).position, std::nullopt);
  workspace.setScratch("def Mine { RegisterClass held = GPR; }");
  EXPECT_EQ(queries.listRecords("Mine", "Mine", 0, 0).position, 0U);
  EXPECT_EQ(queries.recordUsers("GPR", 0, 0).total, users + 1);
  workspace.setScratch("");
  EXPECT_FALSE(queries.recordDetail("Mine"));
  EXPECT_FALSE(queries.fieldHistory("GPR", "Absent"));
}

TEST(RecordQueries, TheLibraryAloneBuildsNoTarget) {
  bool isBuilt = false;
  Workspace workspace(
      inputOf("include \"llvm/Target/Target.td\""),
      [&](const reply::Progress &progress) { isBuilt |= progress.phase != reply::Phase::Records; });
  RecordQueries queries(workspace);
  EXPECT_EQ(queries.recordDetail("add")->name, "add");
  EXPECT_GT(queries.recordUsers("add", 0, 10).total, 0U);
  EXPECT_FALSE(isBuilt);
}

class RealRecords : public testing::TestWithParam<std::string> {};

TEST_P(RealRecords, EachFieldsHistoryEndsInItsValue) {
  Description description(targetInput(GetParam()));
  RecordTable &records = description.records();
  size_t recordCount = records.defs().size();
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the run must repeat.
  size_t checked = 0;
  std::vector<std::string> wrong;
  auto check = [&](Subject subject) {
    for (auto [slot, value] : llvm::enumerate(subject.values())) {
      Value name = subject.layout()[slot].name;
      std::vector<FieldChange> history = historyOf(records, subject, name);
      ++checked;
      Value outcome = history.empty() ? Value() : history.back().outcome;
      if (outcome != value || history.back().isOverridden)
        wrong.push_back((subject.name() + "." + name.string() + " is " + value.text() + ", not " +
                         (outcome ? outcome.text() : "known"))
                            .str());
    }
  };
  const char *samples = std::getenv("TDLENS_RECORDS");
  for (int sample = samples ? std::stoi(samples) : 500; sample > 0; --sample)
    check(Subject(*records.defs()[random() % recordCount]));
  EXPECT_GT(checked, 5000U);
  EXPECT_EQ(wrong.size(), 0U) << llvm::join(llvm::ArrayRef(wrong).take_front(5), "\n");
  EXPECT_EQ(records.defs().size(), recordCount);
}

INSTANTIATE_TEST_SUITE_P(FieldHistory, RealRecords,
                         testing::Values("AArch64", "AMDGPU", "RISCV", "X86"),
                         [](const auto &info) { return info.param; });

} // namespace
} // namespace tdlens::test
