#include "tests/fuzz/support/fuzzing.h"

#include "llvm/ADT/StringExtras.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
  tdlens::test::fuzz(std::string(bytes, size));
  return 0;
}

std::string tdlens::test::withoutPrelude(llvm::StringRef text) {
  std::string kept;
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (!line.contains("include") && !line.contains(": Target"))
      kept += line.str() + "\n";
  return kept;
}
