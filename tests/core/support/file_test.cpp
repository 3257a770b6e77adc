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

class FileTest : public testing::Test {
public:
  FileTest(std::filesystem::path path, Runner run) : path_(std::move(path)), run_(std::move(run)) {}

  void TestBody() override {
    std::string file = readFromDisk(path_).value_or("");
    size_t split = std::min(file.find("\n//>"), file.size());
    std::string text = llvm::StringRef(file).take_front(split).rtrim('\n').str() + "\n";
    Outcome outcome = run_(text);
    std::string updated = text + "\n" + asExpectation(outcome.output);

    EXPECT_EQ(outcome.hasErrors, path_.filename().string().starts_with("fail_")) << outcome.output;
    if (std::getenv("TDLENS_UPDATE") != nullptr)
      std::ofstream(path_) << updated;
    else
      EXPECT_EQ(file, updated) << path_;
  }

private:
  std::filesystem::path path_;
  Runner run_;
};

} // namespace

bool registerFileTests(const std::string &folder, const Runner &run) {
  for (const auto &entry : std::filesystem::directory_iterator(TDLENS_TEST_DATA "/" + folder)) {
    const std::filesystem::path &path = entry.path();
    if (path.extension() == ".td")
      testing::RegisterTest(folder.c_str(), path.stem().c_str(), nullptr, nullptr, path.c_str(), 1,
                            [path, run]() -> testing::Test * { return new FileTest(path, run); });
  }
  return true;
}

} // namespace tdlens::test
