#pragma once

#include "core/workspace/search/vocabulary.h"

namespace tdlens {

/// A `Shape` with its names looked up. What is not known stands for anything.
struct ResolvedShape {
  const Record *record = nullptr;
  /// Any record of this class will do.
  const Class *base = nullptr;
  std::optional<int64_t> number;
  /// What `record` is, if it is a sound fragment or a value type.
  const FragmentSymbol *fragment = nullptr;
  ModalType type;
  /// For each result, the types of which it must have one. None asks nothing.
  std::vector<TypeList> types;
  std::vector<const Record *> predicates;
  std::vector<ResolvedShape> operands;
  /// It or one of its operands asks what only inference can tell.
  bool needsInference = false;

  bool isWildcard() const { return !record && !base && !number; }
};

ResolvedShape resolveShape(PatternContext &context, Vocabulary &vocabulary, const Shape &shape);

} // namespace tdlens
