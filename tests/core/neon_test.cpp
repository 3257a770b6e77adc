#include "core/workspace/neon/queries.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Input neonInput(const std::string &text) {
  Input input = inputOf(text);
  input.includeDirs.emplace_back(TDLENS_LLVM_SOURCE "/clang/include/clang/Basic");
  return input;
}

std::string headerOf(Workspace &workspace) {
  std::string header;
  llvm::raw_string_ostream out(header);
  EXPECT_TRUE(NeonQueries(workspace).printNeonHeader("arm_bf16", out));
  return header;
}

std::string textOf(const reply::NeonForm &form) {
  std::string text;
  for (const reply::NeonText &part : form.texts)
    text += part.text;
  return text;
}

std::vector<std::string> namesOn(const reply::NamePage &page) {
  std::vector<std::string> names;
  names.reserve(page.rows.size());
  for (const reply::Name &row : page.rows)
    names.push_back(row.name);
  return names;
}

/// Any intrinsic can be described, however broken, and its C is the header's.
void expectDescribable(Workspace &workspace, const std::string &header, uint32_t stride = 1) {
  NeonQueries queries(workspace);
  std::vector<std::string> ids = namesOn(queries.listNeonIntrinsics("", "", 0, UINT32_MAX));
  for (size_t index = 0; index < ids.size(); index += stride) {
    std::optional<reply::NeonIntrinsic> intrinsic = queries.neonIntrinsic(ids[index]);
    ASSERT_TRUE(intrinsic) << ids[index];
    EXPECT_EQ(intrinsic->id, ids[index]);
    // One that is warned of may be left out.
    if (!intrinsic->diagnostics.empty())
      continue;
    for (const reply::NeonForm &form : intrinsic->forms)
      EXPECT_NE(header.find(textOf(form)), std::string::npos) << textOf(form);
  }
}

/// The diagnostics, and unless one is an error the header without its frame.
Outcome emit(const std::string &text) {
  Workspace workspace(neonInput(text));
  workspace.check();
  Outcome outcome{describeDiagnostics(workspace), hasErrors(workspace)};
  std::string header = headerOf(workspace);
  expectDescribable(workspace, header);
  if (!outcome.hasErrors)
    outcome.output +=
        llvm::StringRef(header).split("__nodebug__))\n\n").second.split("#undef").first;
  return outcome;
}

const bool neonFiles = registerFileTests("neon", emit);

class ArmNeon : public testing::Test {
protected:
  Workspace &workspace() { return workspace_; }
  NeonQueries queries() { return NeonQueries(workspace_); }

private:
  Workspace workspace_{neonInput("include \"arm_neon.td\"\n")};
};

TEST_F(ArmNeon, HasNoProblemAndShowsTheCOfItsHeader) {
  workspace().check();
  EXPECT_EQ(describeDiagnostics(workspace()), "");
  expectDescribable(workspace(), headerOf(workspace()), 97);
}

TEST_F(ArmNeon, DescribesAnIntrinsic) {
  reply::NeonIntrinsic intrinsic = *queries().neonIntrinsic("vmlal_lane_s16");
  EXPECT_EQ(intrinsic.signature,
            "int32x4_t vmlal_lane_s16(int32x4_t, int16x4_t, int16x4_t, int32_t)");
  EXPECT_TRUE(intrinsic.isMacro);
  const reply::TreeNode &call = intrinsic.tree.children.at(0).children.at(1);
  EXPECT_EQ(call.label, "vmull_s16");
  EXPECT_EQ(call.origins.at(1).text, "(>Q)");
  EXPECT_THAT(intrinsic.forms.at(1).texts,
              testing::Contains(testing::FieldsAre("__noswap_vmull_s16(", call.id)));
  EXPECT_THAT(namesOn(queries().neonCallees("vmlal_lane_s16", 0, 9)),
              ElementsAre("splat_lane_s16", "vmull_s16"));
  EXPECT_THAT(namesOn(queries().neonCallers("vmull_s16", 0, 99)),
              testing::Contains("vmlal_lane_s16"));
}

TEST_F(ArmNeon, GivesRangesLanesAndNamesakes) {
  auto rangeOf = [&](const char *name) {
    return queries().neonIntrinsic(name)->checks.at(0).label;
  };
  EXPECT_EQ(rangeOf("vld2q_lane_s16"), "`$p2` must be from 0 to 7");
  EXPECT_EQ(rangeOf("vshr_n_u32"), "`$p1` must be from 1 to 32");
  EXPECT_EQ(rangeOf("vshrn_n_s16"), "`$p1` must be from 1 to 8");
  EXPECT_THAT(queries().neonIntrinsic("vzip2_s16")->shuffles.at(0).lanes, ElementsAre(2, 6, 3, 7));
  EXPECT_NE(queries().neonIntrinsic("vreinterpret_s8_s16")->archGuard,
            queries().neonIntrinsic("vreinterpret_s8_s16#2")->archGuard);
  EXPECT_FALSE(queries().neonIntrinsic("vreinterpret_s8_s16#0"));
}

constexpr const char *clamp = R"(include "arm_neon_incl.td"
def OP_TWICE : Op<(call "vclampu", $p0)>;
def VCLAMPU : SInst<"vclampu", "<Q", "si">;
def VTWICE : SOpInst<"vtwice", "<Q", "si", OP_TWICE>;
)";

std::string replaced(std::string text, const std::string &from, const std::string &to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Neon, APreviewAnswersForTheNewTextAndLeavesTheOld) {
  Workspace workspace(neonInput(clamp));
  NeonQueries queries(workspace);
  auto preview = [&](const char *from, const char *to) {
    return queries.previewNeon("test.td", replaced(clamp, from, to), "vclampu_s16", "VCLAMPU");
  };
  reply::NeonSlot result = preview("<Q", "(<U)Q").intrinsic->slots.at(0);
  EXPECT_EQ(result.words, "8 unsigned 8-bit integers");
  EXPECT_EQ(result.inherited, "");
  EXPECT_EQ(preview("\"si\"", "\"i\"").intrinsic->id, "vclampu_s32");
  EXPECT_EQ(preview("<Q", "<.").diagnostics.at(0).code, "neon-no-overload");
  EXPECT_FALSE(preview("SInst", "SIn").intrinsic);
  EXPECT_FALSE(queries.previewNeon("other.td", "", "vclampu_s16", "").intrinsic);
  EXPECT_EQ(queries.neonIntrinsic("vclampu_s16")->slots.at(0).inherited, "signed");
}

TEST(Neon, TextLeadsToItsIntrinsic) {
  Workspace workspace(neonInput(clamp));
  NeonQueries queries(workspace);
  EXPECT_EQ(queries.neonIntrinsicAt("test.td", 3, 8, ""), "vclampu_s16");
  EXPECT_EQ(queries.neonIntrinsicAt("test.td", 2, 22, "vclampu_s32"), "vtwice_s16");
  EXPECT_EQ(queries.neonIntrinsicAt("test.td", 2, 22, "vtwice_s32"), "vtwice_s32");
  EXPECT_EQ(queries.neonIntrinsicAt("test.td", 1, 1, ""), std::nullopt);
}

TEST(Neon, TheScratchFileAddsDefinitions) {
  Workspace workspace(neonInput(clamp));
  NeonQueries queries(workspace);
  workspace.check();
  workspace.setScratch(R"(def MINE : SOpInst<"vmine", "<Q", "sl", OP_TWICE>;)");
  EXPECT_EQ(queries.neonCount(), 3U);
  EXPECT_THAT(describeDiagnostics(workspace), HasSubstr("in `vmine_s64`"));
  EXPECT_TRUE(queries.previewNeon("test.td", clamp, "vmine_s16", "").intrinsic);
  workspace.setScratch("");
  EXPECT_FALSE(queries.neonIntrinsic("vmine_s16"));
}

TEST(Neon, OtherClassesNamedInstAreNotItsOwn) {
  for (const char *text : {"class Inst { string Name; } def A : Inst;",
                           "include \"arm_sve_sme_incl.td\"\n"
                           "def A : SInst<\"svadd[_{d}]\", \"dPdd\", \"cs\", MergeNone>;"}) {
    Workspace workspace(neonInput(text));
    workspace.check();
    EXPECT_THAT(describeDiagnostics(workspace), IsEmpty());
    EXPECT_EQ(NeonQueries(workspace).neonCount(), 0U);
    NeonQueries(workspace).buildNeon();
    EXPECT_THAT(describeDiagnostics(workspace), HasSubstr("does not define NEON's class"));
  }
}

TEST(Neon, AHugeProductIsRefused) {
  Workspace workspace(neonInput(R"(include "arm_neon_incl.td"
    defvar types = !interleave(!foreach(n, !range(1500), !interleave(!listsplat("U", n), "")#"c"), "");
    def A : SInst<"va", "..", types> { let CartesianProductWith = types; })"));
  workspace.check();
  EXPECT_THAT(describeDiagnostics(workspace), HasSubstr("limit-reached"));
}

} // namespace
} // namespace tdlens::test
