#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tdlens {

/// Returns a file's bytes, or nothing if there is no such file. It is the core's only way out.
using FileReader = std::function<std::optional<std::string>(const std::string &path)>;

/// What `llvm-tblgen` takes on its command line.
struct Input {
  std::string mainFile;
  std::vector<std::string> includeDirs;
  std::vector<std::string> defines;
  FileReader readFile;
};

} // namespace tdlens
