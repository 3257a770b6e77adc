#pragma once

#include "core/workspace/workspace.h"

#include <map>
#include <string>

namespace tdlens::test {

/// `text` as `test.td`. It can include `others`, and LLVM's library.
Input inputOf(std::string text, std::map<std::string, std::string> others = {});
/// One of LLVM's own descriptions, whose folder has the same name.
Input targetInput(const std::string &name);
std::optional<std::string> readFromDisk(const std::string &path);

/// One line for each diagnostic and each note, with the text that it marks.
std::string describeDiagnostics(Workspace &workspace);
bool hasErrors(Workspace &workspace);
std::string recordsOf(Workspace &workspace);

} // namespace tdlens::test
