// What the fuzz targets share. A finding is a crash, a failed assertion or a sanitizer's report.
#pragma once

#include "tests/core/support/inputs.h"

namespace tdlens::test {

/// Each target defines this.
void fuzz(const std::string &text);

/// A seed includes a library and defines a target, as the workspace has done. Reading LLVM's
/// library takes a second, so that is done once, and each input becomes the scratch file.
std::string withoutPrelude(llvm::StringRef text);

} // namespace tdlens::test
