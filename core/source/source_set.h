#pragma once

#include "core/source/diagnostics.h"
#include "core/source/input.h"
#include "core/source/span.h"

#include "llvm/ADT/StringMap.h"

#include <deque>
#include <string>
#include <vector>

namespace tdlens {

/// Both count from 1, and columns count UTF-16 units, as editors do.
struct Position {
  uint32_t line;
  uint32_t column;
};

class SourceFile {
public:
  SourceFile(std::string path, std::string text, uint32_t start)
      : path_(std::move(path)), text_(std::move(text)), start_(start) {}

  const std::string &path() const { return path_; }
  /// Every line ends in a bare newline, and the only NUL is the one just past the end.
  llvm::StringRef text() const { return text_; }
  Span span() const { return {start_, start_ + static_cast<uint32_t>(text_.size())}; }

  uint32_t lineOf(uint32_t offset) const;
  Position positionOf(uint32_t offset) const;
  /// A position past the end of its line, or of the file, gives that end.
  uint32_t offsetOf(Position position) const;
  llvm::StringRef lineText(uint32_t line) const;

private:
  const std::vector<uint32_t> &lineStarts() const;

  std::string path_;
  std::string text_;
  uint32_t start_;
  mutable std::vector<uint32_t> lineStarts_;
};

/// The files of one description. Each is read once, however often it is included.
class SourceSet {
public:
  SourceSet(FileReader readFile, std::vector<std::string> includeDirs, Diagnostics &diagnostics)
      : readFile_(std::move(readFile)), includeDirs_(std::move(includeDirs)),
        diagnostics_(diagnostics) {}

  /// These report why when they return null.
  const SourceFile *openMain(const std::string &path);
  const SourceFile *openInclude(llvm::StringRef name, Span directive);
  const SourceFile &add(std::string path, std::string bytes);

  const std::deque<SourceFile> &files() const { return files_; }
  const SourceFile *find(llvm::StringRef path) const { return byPath_.lookup(path); }
  /// `span` must not be the empty one.
  const SourceFile &fileOf(Span span) const;
  /// Stops at the end of the file in which the span begins.
  llvm::StringRef textOf(Span span) const;
  /// Forgets all but the first `count` files.
  void truncate(size_t count);

private:
  const SourceFile *tryPath(const std::string &path);

  FileReader readFile_;
  std::vector<std::string> includeDirs_;
  Diagnostics &diagnostics_;
  std::deque<SourceFile> files_;
  llvm::StringMap<const SourceFile *> byPath_;
};

} // namespace tdlens
