#include "tests/core/support/inputs.h"

#include "llvm/ADT/StringMap.h"

#include <gtest/gtest.h>

#include <random>

namespace tdlens::test {
namespace {

/// A real target with one of its files cut off.
class CutFile {
public:
  CutFile(std::string target, std::string file)
      : target_(std::move(target)), file_(std::move(file)) {
    Workspace whole(targetInput(target_));
    for (const reply::PatternRow &row : whole.listPatterns("", "", 0, UINT32_MAX).rows) {
      std::vector<reply::Expansion> made = whole.pattern(row.name)->expansions;
      reply::Place place = made.empty() ? row.place : made.back().place;
      if (!llvm::StringRef(place.file).ends_with("/" + file_))
        continue;
      text_ = text_.empty() ? whole.fileText(place.file).value_or("") : text_;
      patterns_.emplace_back(endOfStatement(place.line), row);
    }
  }

  /// Between any two characters that are not both in a word, except after white space.
  std::vector<size_t> tokenEnds() const {
    auto isInWord = [](char each) { return llvm::isAlnum(each) || each == '_'; };
    std::vector<size_t> ends;
    for (size_t end = 1; end < text_.size(); ++end) {
      if (text_.compare(end, 2, "//") == 0 || text_.compare(end - 1, 2, "//") == 0)
        end = text_.find('\n', end);
      else if (!llvm::isSpace(text_[end - 1]) &&
               !(isInWord(text_[end - 1]) && isInWord(text_[end])))
        ends.push_back(end);
      if (end == std::string::npos)
        break;
    }
    return ends;
  }

  /// Returns how many patterns came before the cut.
  size_t expectSurvival(size_t end) const {
    std::string kept = text_.substr(0, end);
    SCOPED_TRACE("cut after: " + llvm::StringRef(kept).take_back(60).str());
    Input input = targetInput(target_);
    input.readFile = [&](const std::string &path) {
      std::optional<std::string> text = readFromDisk(path);
      return text && llvm::StringRef(path).ends_with("/" + file_) ? kept : text;
    };
    Workspace workspace(std::move(input));
    workspace.check();
    // A file may end between statements, or before the one that a `let` is for.
    EXPECT_TRUE(hasErrors(workspace) || llvm::StringRef(";}\"").contains(kept.back()) ||
                kept.ends_with(" in"));

    llvm::StringMap<reply::PatternRow> rows;
    for (const reply::PatternRow &row : workspace.listPatterns("", "", 0, UINT32_MAX).rows)
      rows[row.name] = row;
    size_t count = 0;
    for (const auto &[last, row] : patterns_) {
      if (last > end)
        continue;
      ++count;
      EXPECT_EQ(rows.lookup(row.name).source, row.source) << row.name;
      EXPECT_FALSE(rows.lookup(row.name).broken) << row.name;
    }
    return count;
  }

private:
  /// The `;` or `}` that closes the statement which starts on a line.
  size_t endOfStatement(uint32_t line) const {
    size_t offset = 0;
    while (--line > 0)
      offset = text_.find('\n', offset) + 1;
    for (int depth = 0; offset < text_.size(); ++offset) {
      char each = text_[offset];
      depth += (llvm::StringRef("{[(").contains(each) ? 1 : 0) -
               (llvm::StringRef("}])").contains(each) ? 1 : 0);
      if (depth == 0 && (each == ';' || each == '}'))
        break;
    }
    return offset + 1;
  }

  std::string target_;
  std::string file_;
  std::string text_;
  std::vector<std::pair<size_t, reply::PatternRow>> patterns_;
};

/// `TDLENS_CUTS` sets how many of the file's tokens are tried.
void expectSurvivalOfSample(const CutFile &file) {
  std::vector<size_t> ends = file.tokenEnds();
  std::mt19937 random(ends.size());
  llvm::shuffle(ends.begin(), ends.end(), random);
  const char *wanted = std::getenv("TDLENS_CUTS");
  size_t keptCount = 0;
  for (size_t end : llvm::ArrayRef(ends).take_front(wanted ? std::stoul(wanted) : 5))
    keptCount += file.expectSurvival(end);
  EXPECT_GT(keptCount, 0U);
}

TEST(CutFiles, ALargeOneKeepsThePatternsBeforeTheCut) {
  expectSurvivalOfSample({"MSP430", "MSP430InstrInfo.td"});
}

TEST(CutFiles, ASmallOneKeepsThePatternsBeforeTheCut) {
  expectSurvivalOfSample({"Sparc", "SparcInstrUAOSA.td"});
}

} // namespace
} // namespace tdlens::test
