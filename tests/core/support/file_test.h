// Tests that are data. Each is a `.td` file that ends with its expected output, in lines that start
// with `//>`. With TDLENS_UPDATE=1 in the environment, a run rewrites those lines.
//
// A file's name starts with `fail_` exactly if it has an error, so an update cannot bless one.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace tdlens::test {

struct Outcome {
  std::string output;
  bool hasErrors;
};

/// Makes a test of each `.td` file in a folder of `tests/core`. Call it to initialise a global.
bool registerFileTests(const std::string &folder,
                       const std::function<Outcome(const std::string &text)> &run);

/// The same, for files that are checked in some other way.
using FileCheck = std::function<void(const std::filesystem::path &)>;
bool registerForEachFile(const std::string &folder, const FileCheck &check);

} // namespace tdlens::test
