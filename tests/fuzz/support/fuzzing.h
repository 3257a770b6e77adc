// What the fuzz targets share. A finding is a crash, a failed assertion or a sanitizer's report.
#pragma once

#include "tests/core/support/inputs.h"

namespace tdlens::test {

/// Each target defines this.
void fuzz(const std::string &text);

/// A seed includes a library and defines a target, as the workspace has done. Reading LLVM's
/// library takes a second, so that is done once, and each input becomes the scratch file.
std::string withoutPrelude(llvm::StringRef text);

/// Those are nine tenths of the library's records, and are read again with each new target model.
Input withoutOtherTargetsIntrinsics(Input input);

/// Asks what the editor and the records view would about a file, at a few places that its text
/// picks.
void browse(Workspace &workspace, const std::string &file, llvm::StringRef text);

} // namespace tdlens::test
