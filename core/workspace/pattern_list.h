// Patterns as they are written: listed, searched and found by position.
#pragma once

#include "core/patterns/backend.h"
#include "core/source/source_set.h"
#include "core/workspace/replies.h"

#include <string>
#include <vector>

namespace tdlens {

/// Positions in `PatternSet::patterns`, in order.
using PatternPositions = std::vector<uint32_t>;

/// Finds words in the names and dags of patterns. Their text is gathered on the first search.
class PatternSearch {
public:
  /// The patterns that contain every word of `query`, whatever its case.
  const PatternPositions &find(Backend &backend, llvm::StringRef query);
  /// Forgets the text of all but the first `count` patterns.
  void truncate(size_t count);

private:
  void gatherText(Backend &backend);
  llvm::StringRef lineAt(uint32_t position) const;

  /// In lower case, one line for each pattern.
  std::string text_;
  std::vector<size_t> lineEnds_;
  /// The last answer serves for further pages, and as a start when more is typed.
  std::optional<std::string> lastQuery_;
  PatternPositions lastAnswer_;
};

class PatternList {
public:
  PatternList(Backend &backend, const SourceSet &sources)
      : backend_(backend), set_(backend.patterns()), sources_(sources) {}

  reply::PatternRow row(const WrittenPattern &pattern) const;
  reply::PatternPage page(llvm::ArrayRef<uint32_t> positions, uint32_t offset,
                          uint32_t limit) const;
  /// Those that exist in the mode with this name, or all of them if it is empty.
  PatternPositions inMode(llvm::ArrayRef<uint32_t> positions, llvm::StringRef mode) const;
  /// Those made by the innermost `def` or `defm` around an offset.
  PatternPositions madeAt(uint32_t offset) const;

private:
  Backend &backend_;
  const PatternSet &set_;
  const SourceSet &sources_;
};

} // namespace tdlens
