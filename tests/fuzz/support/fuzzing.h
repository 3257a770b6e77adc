// What the fuzz targets share. A finding is a crash, a failed assertion or a sanitizer's report.
#pragma once

#include "tests/core/support/inputs.h"

namespace tdlens::test {

/// Each target defines this.
void fuzz(const std::string &text);

/// A seed includes what its target has read already. Reading LLVM's library takes a second, so that
/// is done once, and each input becomes the scratch file.
std::string withoutIncludes(llvm::StringRef text);

} // namespace tdlens::test
