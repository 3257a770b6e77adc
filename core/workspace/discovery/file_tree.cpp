#include "core/workspace/discovery/file_tree.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

#include <algorithm>

namespace tdlens {
namespace {

std::string withoutDots(llvm::StringRef path) {
  llvm::SmallVector<llvm::StringRef> kept;
  for (llvm::StringRef part : llvm::split(path, '/')) {
    if (part == ".." && !kept.empty() && kept.back() != "..")
      kept.pop_back();
    else if (part != "." && !part.empty())
      kept.push_back(part);
  }
  return llvm::join(kept, "/");
}

/// More folders in common is nearer, and then fewer folders of its own.
std::pair<ptrdiff_t, ptrdiff_t> nearness(llvm::StringRef path, llvm::StringRef other) {
  const char *parting = std::mismatch(path.begin(), path.end(), other.begin(), other.end()).first;
  return {std::count(path.begin(), parting, '/'), -std::count(parting, path.end(), '/')};
}

} // namespace

llvm::StringRef baseNameOf(llvm::StringRef path) { return path.substr(path.rfind('/') + 1); }

llvm::StringRef folderOf(llvm::StringRef path) {
  return path.contains('/') ? path.rsplit('/').first : "";
}

FileTree::FileTree(llvm::ArrayRef<std::string> paths, FileReader readFile)
    : readFile_(std::move(readFile)) {
  for (const std::string &path : paths)
    pathsByBaseName_[baseNameOf(path)].push_back(scans_.try_emplace(path).first->getKey());
}

const FileScan &FileTree::scan(llvm::StringRef path) {
  std::optional<FileScan> &scan = scans_[path];
  if (!scan)
    scan = scanFile(readFile_(path.str()).value_or(""));
  return *scan;
}

llvm::StringRef FileTree::findIn(llvm::StringRef folder, llvm::StringRef name) const {
  auto found = scans_.find(withoutDots((folder + "/" + name).str()));
  return found == scans_.end() ? "" : found->getKey();
}

llvm::StringRef FileTree::find(llvm::StringRef name, llvm::ArrayRef<std::string> folders) const {
  llvm::StringRef path = findIn("", name);
  for (; path.empty() && !folders.empty(); folders = folders.drop_front())
    path = findIn(folders.front(), name);
  return path;
}

std::optional<std::string> FileTree::folderWith(llvm::StringRef name,
                                                llvm::StringRef includer) const {
  if (!findIn(folderOf(includer), name).empty())
    return folderOf(includer).str();
  auto namesakes = pathsByBaseName_.find(baseNameOf(name));
  if (namesakes == pathsByBaseName_.end())
    return std::nullopt;
  std::string ending = "/" + withoutDots(name);
  llvm::StringRef best;
  for (llvm::StringRef path : namesakes->second)
    if (path.ends_with(ending) &&
        (best.empty() || nearness(path, includer) > nearness(best, includer)))
      best = path;
  return best.empty() ? std::nullopt : std::optional(best.drop_back(ending.size()).str());
}

} // namespace tdlens
