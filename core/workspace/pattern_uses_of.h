#pragma once

#include "core/patterns/pattern_uses.h"
#include "core/workspace/state.h"

namespace tdlens {

/// The index that all areas share. It lasts until the text changes.
inline PatternUses &patternUsesOf(Workspace::State &state) {
  struct Shared : PatternUses {
    explicit Shared(Workspace::State &state) : PatternUses(state.patterns()) {}
  };
  return state.derived<Shared>();
}

} // namespace tdlens
