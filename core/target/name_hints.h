// What a `$name` that matches nothing may have been meant to be.
#pragma once

#include "core/target/catalog.h"

namespace tdlens {

struct KnownName {
  Value name;
  Trail trail;
  /// Nothing answers to it on the side of the unknown name, so the two may be meant as a pair.
  bool isSpare = false;
};

/// Suggests the nearest of `known`, or else the only spare one, and notes where spare ones are.
void suggestName(const Catalog &catalog, Diagnostic &diagnostic, llvm::StringRef written,
                 llvm::ArrayRef<KnownName> known);

} // namespace tdlens
