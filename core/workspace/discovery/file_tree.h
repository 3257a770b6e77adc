#pragma once

#include "core/source/input.h"
#include "core/workspace/discovery/file_scan.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>
#include <vector>

namespace tdlens {

/// The include that marks a folder as LLVM's library.
inline constexpr llvm::StringLiteral libraryLandmark = "llvm/Target/Target.td";

llvm::StringRef baseNameOf(llvm::StringRef path);
/// Empty for a path with no folder.
llvm::StringRef folderOf(llvm::StringRef path);

/// Files by their paths, and the folders in which an include could find them.
class FileTree {
public:
  FileTree(llvm::ArrayRef<std::string> paths, FileReader readFile);

  /// Reads the file the first time.
  const FileScan &scan(llvm::StringRef path);
  /// The file that an include finds with these folders, or else the empty path.
  llvm::StringRef find(llvm::StringRef name, llvm::ArrayRef<std::string> folders) const;
  /// Of the folders in which `name` would be found, the nearest to the file that includes it.
  std::optional<std::string> folderWith(llvm::StringRef name, llvm::StringRef includer) const;

private:
  llvm::StringRef findIn(llvm::StringRef folder, llvm::StringRef name) const;

  FileReader readFile_;
  llvm::StringMap<std::optional<FileScan>> scans_;
  llvm::StringMap<std::vector<llvm::StringRef>> pathsByBaseName_;
};

} // namespace tdlens
