#include "core/workspace/discovery/discovery.h"

#include <gmock/gmock.h>

#include <map>

namespace tdlens {
namespace {

using Files = std::map<std::string, std::string>;
using testing::ElementsAre;

const std::string includeLibrary = "include \"llvm/Target/Target.td\"\n";
const std::string wholeTarget = includeLibrary + "def T : Target;";

/// Each description as a command line, then the files that lead to it and the macros that it tests.
std::vector<std::string> found(const Files &files, std::string root = "r",
                               std::vector<std::string> includeDirs = {}) {
  FileListing listing{{}, std::move(root), std::move(includeDirs), [&](const std::string &path) {
                        return std::optional(files.at(path));
                      }};
  for (const auto &[path, text] : files)
    listing.paths.push_back(path);
  std::vector<std::string> lines;
  for (const reply::FoundDescription &each : discoverDescriptions(listing)) {
    std::string line = each.mainFile + (each.hasTarget ? " (target)" : "");
    for (const std::string &folder : each.includeDirs)
      line += " -I" + folder;
    for (const std::string &file : each.files)
      line += file == each.mainFile ? "" : " +" + file;
    for (const std::string &macro : each.macros)
      line += " ?" + macro;
    lines.push_back(line);
  }
  return lines;
}

TEST(Discovery, FindsTheFoldersThatIncludesNeed) {
  EXPECT_THAT(found({{"r/Foo/Foo.td", wholeTarget + R"(include "Regs.td" include "../Up.td")"},
                     {"r/Foo/parts/Regs.td", R"(include "common/Base.td")"},
                     {"r/Far/Regs.td", ""},
                     {"r/Up.td", ""},
                     {"r/shared/common/Base.td", ""}}),
              ElementsAre("r/Foo/Foo.td (target) -Ir/Foo -Ir/Foo/parts -Ir/shared "
                          "+r/Foo/parts/Regs.td +r/Up.td +r/shared/common/Base.td",
                          "r/Far/Regs.td -Ir/Far"));
}

TEST(Discovery, ATargetComesBeforeTheFileThatAddsToIt) {
  EXPECT_THAT(found({{"r/Extra.td", R"(include "Foo.td")"}, {"r/Foo.td", wholeTarget}}),
              ElementsAre("r/Foo.td (target) -Ir", "r/Extra.td (target) -Ir"));
}

TEST(Discovery, UnlessThatFileIsNamedAfterItsFolder) {
  EXPECT_THAT(found({{"r/r.td", R"(include "Base.td")"}, {"r/Base.td", wholeTarget}}),
              ElementsAre("r/r.td (target) -Ir +r/Base.td", "r/Base.td (target) -Ir"));
}

TEST(Discovery, APartThatDefinesTheTargetIsNoDescription) {
  EXPECT_THAT(found({{"r/Top.td", includeLibrary + R"(include "Def.td")"},
                     {"r/Def.td", "def T : Other<1, 2>, Target {}"}}),
              ElementsAre("r/Top.td (target) -Ir +r/Def.td"));
}

TEST(Discovery, OnlyAParentMakesATarget) {
  EXPECT_THAT(found({{"r/A.td", R"(// def T : Target; include "B.td"
                                   class C<int x, Target t> { list<Target> all = [t, Target]; }
                                   def D : C<1, Target> { code c = [{ include "B.td" }]; })"},
                     {"r/B.td", ""}}),
              ElementsAre("r/A.td -Ir", "r/B.td -Ir"));
}

TEST(Discovery, UsesTheNearestLibraryAndNoOther) {
  std::vector<std::string> all =
      found({{"r/new/include/llvm/Target/Target.td", ""},
             {"r/new/include/llvm/IR/New.td", ""},
             {"r/old/include/llvm/Target/Target.td", ""},
             {"r/old/lib/Foo.td", R"(include "llvm/IR/New.td")" + wholeTarget}});
  EXPECT_EQ(all.front(), "r/old/lib/Foo.td (target) -Ir/old/include -Ir/old/lib "
                         "+r/old/include/llvm/Target/Target.td");
}

TEST(Discovery, FilesOutsideTheRootAreOnlyIncluded) {
  EXPECT_THAT(found({{"t/r/Ops.td", R"(include "base/Base.td")"},
                     {"t/inc/base/Base.td", ""},
                     {"t/inc/User.td", R"(include "Ops.td")"}},
                    "t/r", {"t/inc"}),
              ElementsAre("t/r/Ops.td -It/inc -It/r +t/inc/base/Base.td"));
}

TEST(Discovery, TestsComeLast) {
  EXPECT_THAT(found({{"r/a/test/T.td", wholeTarget}, {"r/z/Ops.td", ""}}),
              ElementsAre("r/z/Ops.td -Ir/z", "r/a/test/T.td (target) -Ir/a/test"));
}

TEST(Discovery, NamesTheMacrosThatNoFileDefines) {
  EXPECT_THAT(found({{"r/A.td", "#ifndef GUARD\r\n#define GUARD\r\n#ifdef WIDE\r\n"
                                "include \"B.td\"\r\n#endif\r\n#endif"},
                     {"r/B.td", "#ifndef FAST\n#endif\n#ifdef WIDE\n#endif\n"}}),
              ElementsAre("r/A.td -Ir +r/B.td ?WIDE ?FAST"));
}

TEST(Discovery, SurvivesRingsAndBrokenFiles) {
  EXPECT_THAT(found({{"r/A.td", R"(include "B.td" include "" include "../../.." include)"},
                     {"r/B.td", "include \"A.td\" \xFF > > \"\\"},
                     {"r/C.td", std::string("\0\0", 2)},
                     {"r/Self.td", "include \"Self.td\"\n#ifdef\n/*"}}),
              ElementsAre("r/A.td -Ir +r/B.td", "r/C.td -Ir", "r/Self.td -Ir"));
}

} // namespace
} // namespace tdlens
