// Finds the top-level descriptions among some files, and how to read each.
#pragma once

#include "core/source/input.h"
#include "core/workspace/reflection.h"

#include <string>
#include <vector>

namespace tdlens {
namespace reply {

struct FoundDescription {
  std::string mainFile;
  /// They hold at most one copy of LLVM's library, and none if the files have none.
  std::vector<std::string> includeDirs;
  bool hasTarget = false;
  /// The files that it reads and that no description before it does.
  std::vector<std::string> files;
  /// The macros that it tests and never defines, which are the ones worth a `-D`.
  std::vector<std::string> macros;
  TDLENS_REPLY(FoundDescription, mainFile, includeDirs, hasTarget, files, macros)
};

} // namespace reply

struct FileListing {
  /// With `/` between their parts, and no `.` or `..`.
  std::vector<std::string> paths;
  /// The folder to look for descriptions in. Files outside it are only there to be included.
  std::string root;
  /// Searched before any folder that is guessed.
  std::vector<std::string> includeDirs;
  FileReader readFile;
};

/// The likeliest to be wanted come first. Every file under the root is read by at least one.
std::vector<reply::FoundDescription> discoverDescriptions(const FileListing &listing);

} // namespace tdlens
