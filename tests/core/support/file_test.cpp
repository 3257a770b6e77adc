#include "tests/core/support/file_test.h"

#include "tests/core/support/inputs.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace tdlens::test {
namespace {

using Runner = std::function<Outcome(const std::string &)>;

std::string asExpectation(llvm::StringRef output) {
  std::string lines;
  for (llvm::StringRef line : llvm::split(output.rtrim('\n'), '\n'))
    lines += line.empty() ? "//>\n" : "//> " + line.str() + "\n";
  return lines;
}

void compareWithExpectation(const std::filesystem::path &path, const Runner &run) {
  std::string file = readFromDisk(path).value_or("");
  size_t split = std::min(file.find("\n//>"), file.size());
  std::string text = llvm::StringRef(file).take_front(split).rtrim('\n').str() + "\n";
  Outcome outcome = run(text);
  std::string updated = text + "\n" + asExpectation(outcome.output);

  EXPECT_EQ(outcome.hasErrors, path.filename().string().starts_with("fail_")) << outcome.output;
  if (std::getenv("TDLENS_UPDATE") != nullptr)
    std::ofstream(path) << updated;
  else
    EXPECT_EQ(file, updated) << path;
}

class FileTest : public testing::Test {
public:
  FileTest(std::filesystem::path path, FileCheck check)
      : path_(std::move(path)), check_(std::move(check)) {}

  void TestBody() override { check_(path_); }

private:
  std::filesystem::path path_;
  FileCheck check_;
};

} // namespace

bool registerForEachFile(const std::string &folder, const FileCheck &check) {
  for (const auto &entry : std::filesystem::directory_iterator(TDLENS_TEST_DATA "/" + folder)) {
    const std::filesystem::path &path = entry.path();
    // A test's name must suit `--gtest_filter`.
    std::string name = path.stem();
    std::ranges::replace_if(name, [](char each) { return each == '-' || each == '.'; }, '_');
    if (path.extension() == ".td")
      testing::RegisterTest(
          folder.c_str(), name.c_str(), nullptr, nullptr, path.c_str(), 1,
          [path, check]() -> testing::Test * { return new FileTest(path, check); });
  }
  return true;
}

bool registerFileTests(const std::string &folder, const Runner &run) {
  return registerForEachFile(
      folder, [run](const std::filesystem::path &path) { compareWithExpectation(path, run); });
}

} // namespace tdlens::test
