#include "core/workspace/discovery/discovery.h"

#include "core/workspace/discovery/file_tree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

#include <map>

namespace tdlens {
namespace {

/// One file, read as a description.
struct Reading {
  reply::FoundDescription description;
  bool includesLibrary = false;
};

class Discovery {
public:
  explicit Discovery(const FileListing &listing)
      : listing_(listing), tree_(listing.paths, listing.readFile) {
    for (llvm::StringRef path : listing.paths)
      if (listing.root.empty() || path.starts_with(listing.root + "/"))
        candidates_.push_back(path);
  }

  std::vector<reply::FoundDescription> run() {
    llvm::StringSet<> included = includedFiles();
    for (llvm::StringRef path : candidates_) {
      if (!included.contains(path)) {
        keep(read(path));
      } else if (tree_.scan(path).definesTarget) {
        // A whole target may be included by a file that adds to it, as for GlobalISel.
        if (Reading reading = read(path); reading.includesLibrary)
          keep(std::move(reading));
      }
    }
    // Files that include one another in a ring have no top.
    for (llvm::StringRef path : candidates_)
      if (!reached_.contains(path))
        keep(read(path));

    std::vector<reply::FoundDescription> result;
    llvm::StringSet<> claimed;
    for (auto &[rank, description] : ranked_) {
      llvm::erase_if(description.files,
                     [&](const std::string &file) { return !claimed.insert(file).second; });
      result.push_back(std::move(description));
    }
    return result;
  }

private:
  llvm::StringSet<> includedFiles() {
    llvm::StringSet<> included;
    for (llvm::StringRef path : candidates_) {
      for (const std::string &name : tree_.scan(path).includes) {
        std::vector<std::string> folders = listing_.includeDirs;
        included.insert(follow(name, path, folders));
      }
    }
    return included;
  }

  /// The file that an include finds, or the empty path. If that takes another folder, it is added.
  llvm::StringRef follow(llvm::StringRef name, llvm::StringRef includer,
                         std::vector<std::string> &folders) const {
    auto hasLibrary = [&](llvm::ArrayRef<std::string> some) {
      return !tree_.find(libraryLandmark, some).empty();
    };
    if (name.starts_with("llvm/") && !hasLibrary(folders))
      if (std::optional<std::string> library = tree_.folderWith(libraryLandmark, includer))
        folders.insert(folders.begin(), *library);
    if (llvm::StringRef path = tree_.find(name, folders); !path.empty())
      return path;

    std::optional<std::string> folder = tree_.folderWith(name, includer);
    if (!folder || (hasLibrary(*folder) && hasLibrary(folders)))
      return "";
    folders.push_back(*folder);
    return tree_.find(name, folders);
  }

  Reading read(llvm::StringRef mainFile) {
    Reading reading;
    reply::FoundDescription &found = reading.description;
    found.mainFile = mainFile;
    found.includeDirs = listing_.includeDirs;
    if (llvm::StringRef home = folderOf(mainFile);
        !home.empty() && !llvm::is_contained(found.includeDirs, home))
      found.includeDirs.push_back(home.str());

    found.files = {found.mainFile};
    llvm::StringSet<> seen{"", mainFile};
    llvm::StringSet<> knownMacros{""};
    for (size_t next = 0; next < found.files.size(); ++next) {
      std::string path = found.files[next];
      const FileScan &scan = tree_.scan(path);
      found.hasTarget |= scan.definesTarget;
      knownMacros.insert_range(scan.definedMacros);
      for (const std::string &name : scan.includes) {
        reading.includesLibrary |= name == libraryLandmark;
        if (llvm::StringRef file = follow(name, path, found.includeDirs); seen.insert(file).second)
          found.files.push_back(file.str());
      }
    }
    for (const std::string &path : found.files)
      for (const std::string &macro : tree_.scan(path).testedMacros)
        if (knownMacros.insert(macro).second)
          found.macros.push_back(macro);
    return reading;
  }

  /// Tests come last. Before them are targets, and then the rest, largest first.
  using Rank = std::tuple<bool, bool, ptrdiff_t, std::string>;

  /// Of the files that lead to a target, `Foo/Foo.td` is the usual top, and next its definer.
  ptrdiff_t remoteness(llvm::StringRef mainFile) {
    if (baseNameOf(mainFile).rsplit('.').first == baseNameOf(folderOf(mainFile)))
      return 0;
    return tree_.scan(mainFile).definesTarget ? 1 : 2;
  }

  void keep(Reading reading) {
    reply::FoundDescription &found = reading.description;
    llvm::StringRef below = llvm::StringRef(found.mainFile).drop_front(listing_.root.size());
    bool isTest = below.contains("/test/") || below.contains("/tests/");
    Rank rank{isTest, !found.hasTarget,
              found.hasTarget ? remoteness(found.mainFile) : -std::ssize(found.files),
              found.mainFile};
    reached_.insert_range(found.files);
    ranked_.try_emplace(std::move(rank), std::move(found));
  }

  const FileListing &listing_;
  FileTree tree_;
  std::vector<llvm::StringRef> candidates_;
  llvm::StringSet<> reached_;
  std::map<Rank, reply::FoundDescription> ranked_;
};

} // namespace

std::vector<reply::FoundDescription> discoverDescriptions(const FileListing &listing) {
  return Discovery(listing).run();
}

} // namespace tdlens
