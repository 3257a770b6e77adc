// Patterns as they are written: listed, and found by position.
#pragma once

#include "core/patterns/backend.h"
#include "core/source/source_set.h"
#include "core/workspace/replies.h"
#include "core/workspace/search/folded_lines.h"

#include <string>
#include <vector>

namespace tdlens {

/// Positions in `PatternSet::patterns`, in order.
using PatternPositions = std::vector<uint32_t>;

/// The dag that a pattern matches, or an instruction's list of them. Null if it is missing.
Value writtenSourceOf(const PatternContext &context, const WrittenPattern &pattern);
/// Its list of result dags. Null for an instruction's own pattern.
Value writtenResultOf(const PatternContext &context, const WrittenPattern &pattern);

/// `spans` must be in order.
bool touchesAny(Span text, llvm::ArrayRef<Span> spans);

/// The name and the dags of each pattern, in which to look for words.
class PatternTexts {
public:
  /// By position. They are gathered on the first call.
  const FoldedLines &lines(const PatternSet &set);
  /// Forgets all but the first `count` patterns.
  void truncate(size_t count) { lines_.truncate(count); }

private:
  FoldedLines lines_;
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
  PatternPositions madeAt(uint32_t offset) const { return madeIn(Span{offset, offset}); }
  /// Those made by a `def` or `defm` that touches one of the spans, which are in order.
  PatternPositions madeIn(llvm::ArrayRef<Span> spans) const;

private:
  Backend &backend_;
  const PatternSet &set_;
  const SourceSet &sources_;
};

} // namespace tdlens
