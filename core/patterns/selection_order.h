// The order in which the selector tries patterns.
#pragma once

#include "core/patterns/pattern_copies.h"

namespace tdlens {

/// All that decides when one copy of a form is tried. The lowest goes first.
struct Rank {
  Rank(const PatternContext &context, PatternCopy copy);

  bool operator<(const Rank &other) const;

  PatternCopy copy;
  /// That of the root's first result, or `Other` if it has none.
  ValueTypeId type;
  bool isVector;
  bool isFloat;
  int32_t complexity;
  /// One for each instruction of the result, and ten more for each custom inserter.
  uint32_t cost = 0;
  uint32_t codeSize = 0;
  /// Its types depend on the mode, so it was copied after all the others were made.
  bool isPerMode;
};

/// Why `subject` goes before or after `other`, as in "its complexity is higher".
llvm::StringRef describeOrder(const Rank &subject, const Rank &other);

/// The copy of a form that serves a mode in which it exists.
inline PatternCopy copyIn(Mode mode, const WrittenPattern &pattern, const Form &form) {
  return {&pattern, &form, (form.copies & maskOf(mode)) != 0 ? mode : defaultMode};
}

/// The operators or the intrinsic that a DAG must have at its root for this source to match. A
/// complex pattern may list several.
llvm::SmallVector<const Record *, 2> rootsOf(const PatternContext &context, PatternCopy copy);

/// The forms that the selector has in `mode` for any of `roots`, in the order that it tries them.
std::vector<Rank> rankByRoot(const PatternSet &set, llvm::ArrayRef<const Record *> roots,
                             Mode mode);

} // namespace tdlens
