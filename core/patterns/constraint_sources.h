// The text that imposed a recorded narrowing.
#pragma once

#include "core/patterns/derivation.h"

namespace tdlens {

struct ConstraintSource {
  Span span;
  /// What the text is, such as "register class".
  const char *label;
  /// What a note there would say.
  std::string remark;
};
using ConstraintSources = llvm::SmallVector<ConstraintSource, 4>;

/// The constraint's own text first, then the text that supplied its words or brought it to bear.
ConstraintSources sourcesOf(const PatternContext &context, const Narrowing &narrowing);
/// The same for a node itself.
ConstraintSources sourcesOf(const PatternContext &context, const Node &node);

} // namespace tdlens
