// What the fuzz targets share. A finding is a crash, a failed assertion or a sanitizer's report.
#pragma once

#include "tests/core/support/inputs.h"

#include "llvm/ADT/StringExtras.h"

/// Defines the body of a fuzz target, whose input is `text`.
#define TDLENS_FUZZ(text)                                                                          \
  static void fuzz(const std::string &);                                                           \
  extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {                          \
    fuzz(std::string(bytes, size));                                                                \
    return 0;                                                                                      \
  }                                                                                                \
  static void fuzz(const std::string &text)

namespace tdlens::test {

/// A seed includes what the workspace has read already. Reading that takes a second, so it is
/// done once and each input becomes the scratch file.
inline std::string withoutIncludes(llvm::StringRef text) {
  std::string kept;
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (!line.contains("include"))
      kept += line.str() + "\n";
  return kept;
}

} // namespace tdlens::test
