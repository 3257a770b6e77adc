// What a single `.td` file cannot show: several files, odd bytes, limits and edits.
#include "core/records/description.h"
#include "core/records/record_printer.h"
#include "tests/core/support/inputs.h"

#include "llvm/Support/FormatVariadic.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <random>

namespace tdlens::test {
namespace {

using testing::HasSubstr;

std::string repeated(const std::string &text, size_t count) {
  std::string result;
  while (count-- > 0)
    result += text;
  return result;
}

std::string problemsIn(Input input) {
  Workspace workspace(std::move(input));
  return describeDiagnostics(workspace);
}

std::string recordsIn(Input input) {
  Workspace workspace(std::move(input));
  EXPECT_FALSE(hasErrors(workspace)) << describeDiagnostics(workspace);
  return recordsOf(workspace);
}

TEST(Files, AnIncludeCanStandAnywhere) {
  EXPECT_EQ(recordsIn(inputOf("def A { int x = include \"n.td\"; }", {{"n.td", "7"}})),
            recordsIn(inputOf("def A { int x = 7; }")));
}

TEST(Files, MacrosCarryAcrossFilesAndFromTheCommandLine) {
  std::string guarded = "#ifndef ONCE\n#define ONCE\n#ifdef WIDE\ndef W;\n#endif\n#endif";
  Input input = inputOf("include \"g.td\"\ninclude \"g.td\"", {{"g.td", guarded}});
  input.defines = {"WIDE"};
  EXPECT_EQ(recordsIn(input), recordsIn(inputOf("def W;")));
  input.defines = {"WIDE=1"};
  EXPECT_THAT(problemsIn(input), HasSubstr("bad-macro-name"));
}

TEST(Files, AMissingIncludeIsTheOnlyError) {
  Workspace workspace(inputOf("include \"nowhere.td\"\ndef A : FromThere;\ndef Kept;"));
  EXPECT_THAT(recordsOf(workspace), HasSubstr("def Kept"));
  ASSERT_EQ(workspace.diagnostics().size(), 1U);
  EXPECT_THAT(describeDiagnostics(workspace), HasSubstr("1:9 «\"nowhere.td\"» missing-file"));
}

TEST(Files, AStatementCanEndOutsideTheFileThatItStartsIn) {
  EXPECT_EQ(recordsIn(inputOf("include \"a.td\" def A : C; }",
                              {{"a.td", "class C { int x; } let x = 1 in {"}})),
            recordsIn(inputOf("class C { int x; } let x = 1 in def A : C;")));
}

TEST(Files, AnUnfinishedFileDoesNotSwallowWhatFollowsIt) {
  std::string whole =
      "def First; foreach n = []<int> in { foreach i = [n] in { def _#i { int x = i; } } }";
  for (size_t length = whole.find("foreach"); length < whole.size(); ++length) {
    Workspace workspace(inputOf("if 1 then { include \"cut.td\" } def Last;",
                                {{"cut.td", whole.substr(0, length)}}));
    EXPECT_THAT(recordsOf(workspace), HasSubstr("def First {\n}\ndef Last {")) << length;
  }
}

TEST(Files, LineEndsAndAByteOrderMarkChangeNothing) {
  std::string clean = recordsIn(inputOf("#ifndef X\ndef A { code c = [{é\n}]; } // é\n#endif\n"));
  EXPECT_EQ(recordsIn(inputOf("#ifndef X\r\ndef A { code c = [{é\r\n}]; } // é\r\n#endif")), clean);
  EXPECT_EQ(recordsIn(inputOf("\xEF\xBB\xBF#ifndef X\rdef A { code c = [{é\r}]; }\r#endif")),
            clean);
}

TEST(Files, Utf16IsNamedAsTheCause) {
  EXPECT_THAT(problemsIn(inputOf(std::string("\xFF\xFE\x64\0\x65\0", 6))), HasSubstr("UTF-16"));
}

TEST(Files, ColumnsCountAsEditorsDo) {
  Workspace workspace(inputOf("/* é😀 */ def A : B;"));
  EXPECT_EQ(workspace.diagnostics().at(0).remark.place->column, 19U);
}

std::string doubled(const std::string &start, const std::string &twice) {
  return "defvar x = !foldl(" + start + ", !range(64), v, i, " + twice + ");";
}

/// Many statements, each built on the one before.
std::string chained(std::string text, const char *step) {
  for (int index = 0; index < 2000; ++index)
    text += llvm::formatv(step, index, index + 1).str() + "\n";
  return text;
}

TEST(Limits, EachIsALocatedError) {
  const std::vector<std::string> inputs = {
      "def op; defvar x = " + repeated("(op ", 200'000),
      "defvar x = " + repeated("[", 200'000),
      "defvar x = a" + repeated(".b", 200'000) + ";",
      "defvar x = " + repeated("a#", 200'000) + "a;",
      "class C { " + repeated("list<", 200'000),
      repeated("if 1 then ", 200'000),
      repeated("let a = 1 in {", 200'000),
      "include \"test.td\"",
      "class C<int n> { int x = C<!add(n, 1)>.x; } def A : C<0>;",
      "defvar x = !range(0, 4000000000);",
      "defvar x = !listsplat(0, 4000000000);",
      "foreach i = 0...4000000000 in def A#i;",
      "class C { bits<4000000000> x; }",
      doubled("\"ab\"", "v # v"),
      doubled("[1]", "!listconcat(v, v)"),
      "def op;" + doubled("(op)", "(op v, v)"),
      "def op; defvar x = !foldl((op), !range(100000), v, i, (op v));",
      repeated("def A : B;", 2000),
      "foreach i = 0...400 in foreach j = 0...400 in dump \"x\";",
      "defvar x = !match(\"a\", \"((((a{255}){255}){255}){255}){255}\");",
      "defvar x = !match(\"a\", \"" + repeated("(", 100'000) + "\");",
      chained("defvar a0 = [1];", "defvar a{1} = !listsplat(a{0}, 0);"),
      chained("deftype T0 = int;", "deftype T{1} = list<T{0}>;"),
  };
  for (const std::string &input : inputs) {
    Workspace workspace(inputOf(input));
    std::vector<reply::Diagnostic> all = workspace.diagnostics();
    EXPECT_TRUE(llvm::any_of(all, [](const reply::Diagnostic &each) {
      return each.code == "limit-reached" && each.remark.place;
    })) << input.substr(0, 80);
  }
}

/// The data files, without their expectations.
std::vector<std::string> samples() {
  std::vector<std::string> texts;
  for (const char *folder : {"/records", "/syntax", "/origins"}) {
    for (const auto &entry :
         std::filesystem::directory_iterator(TDLENS_TEST_DATA + std::string(folder))) {
      std::string text = readFromDisk(entry.path()).value_or("");
      texts.push_back(text.substr(0, text.find("\n//>")));
    }
  }
  llvm::sort(texts);
  return texts;
}

std::string mangled(std::string text, std::mt19937 &random) {
  for (unsigned edits = random() % 3; edits > 0; --edits) {
    std::string piece = random() % 2 == 0 ? "" : text.substr(random() % text.size(), random() % 12);
    text.replace(random() % text.size(), random() % 6, piece);
  }
  return text;
}

std::string printed(Description &description) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printRecords(description.records(), out);
  for (const Diagnostic &diagnostic : description.diagnostics().all())
    out << diagnostic.message << '\n';
  return text;
}

TEST(Appendix, EqualsAColdLoadWhateverCameBefore) {
  std::string base = "class Ahead; class Heir : Ahead; class Box<int n> { int value = n; }\n"
                     "def : Box<0>; defvar one = Box<1>;\n";
  std::vector<std::string> texts = samples();
  texts.emplace_back("class Ahead : Box<2>; def X : Heir, Box<3>; def Y { Box b = Box<4>; }");
  texts.emplace_back("def X : Heir, Box<3> { int more = Box<4>.value; Box b = Box<1>; }");
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the run must repeat.
  Description edited(inputOf(base));
  for (int round = 0; round < 1500; ++round) {
    std::string text = mangled(texts[random() % texts.size()], random);
    edited.setAppendix("more.td", text);
    Description cold(inputOf(base + "include \"more.td\"", {{"more.td", text}}));
    ASSERT_EQ(printed(edited), printed(cold)) << text;
  }
}

TEST(Appendix, GivesItsMemoryBack) {
  Description description(inputOf("class Box<string s> { string value = s; }"));
  description.setAppendix("more.td", "def A0 : Box<\"0\">;");
  uint64_t bytes = description.records().store.bytesUsed();
  for (int round = 1; round < 100; ++round)
    description.setAppendix("more.td", "def A" + std::to_string(round) + " : Box<\"x\">;");
  description.setAppendix("more.td", "def A0 : Box<\"0\">;");
  EXPECT_EQ(description.records().store.bytesUsed(), bytes);
}

} // namespace
} // namespace tdlens::test
