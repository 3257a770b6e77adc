#pragma once

#include "core/patterns/written_pattern.h"

namespace tdlens {

/// A variant is left out if a pattern with the same predicates already has its shape: one that was
/// written so, or an earlier variant.
class ShadowedVariants {
public:
  ShadowedVariants() = default;
  ShadowedVariants(const TypeSets &typeSets, llvm::ArrayRef<const WrittenPattern *> patterns);

  /// The pattern that already has this form's shape, or null if the form stays.
  const WrittenPattern *coverOf(const Form &form) const {
    return form.isVariant ? covers_.lookup(&form) : nullptr;
  }

private:
  llvm::DenseMap<const Form *, const WrittenPattern *> covers_;
};

} // namespace tdlens
