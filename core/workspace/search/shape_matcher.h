#pragma once

#include "core/patterns/written_pattern.h"
#include "core/workspace/search/limits.h"
#include "core/workspace/search/resolved_shape.h"

namespace tdlens {

/// Looks for shapes in the forms and the results of patterns, and in their dags as written.
class ShapeMatcher {
public:
  explicit ShapeMatcher(const PatternContext &context)
      : context_(context), set_(context.catalog.records().findDef("set")) {}

  bool isAnywhereIn(const ResolvedShape &shape, const WrittenPattern &pattern);
  bool isSourceOf(const ResolvedShape &shape, const WrittenPattern &pattern);
  /// From then on nothing matches.
  bool isExhausted() const { return work_ > limits::shapeWork; }

private:
  bool spend() { return !isExhausted() && ++work_ != 0; }

  bool isIn(const ResolvedShape &shape, const Node &root);
  bool fits(const ResolvedShape &shape, const Node &node);
  bool fitsAnnotations(const ResolvedShape &shape, const Node &node) const;
  /// `body` is a part of an alternative of the shape's fragment.
  bool fitsBody(const ResolvedShape &shape, const Node &body, const Node &node);
  bool hasType(const Node &node, size_t result, const ModalType &type) const;
  bool mayAgree(TypeSet required, TypeSet actual) const;

  bool isIn(const ResolvedShape &shape, Value written);
  bool fits(const ResolvedShape &shape, Value written);
  bool fitsUncast(const ResolvedShape &shape, Value written);
  bool isCast(Value written) const;
  bool isSet(Value written) const;

  const PatternContext &context_;
  const Record *set_;
  /// Those in which the tree at hand exists.
  ModeMask modes_ = 0;
  uint32_t work_ = 0;
  /// Values can be too deep for the stack.
  llvm::SmallVector<Value, 32> pending_;
};

} // namespace tdlens
