#pragma once

#include <string>
#include <vector>

namespace tdlens {

/// What the tokens of one file say, on both sides of each conditional.
struct FileScan {
  std::vector<std::string> includes;
  std::vector<std::string> testedMacros;
  std::vector<std::string> definedMacros;
  /// One of its records or classes names `Target` as a parent.
  bool definesTarget = false;
};

FileScan scanFile(std::string bytes);

} // namespace tdlens
