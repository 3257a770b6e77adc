// The recorded inference of one form, as steps that each change what its trees show.
#pragma once

#include "core/explain/recorded_pattern.h"
#include "core/patterns/constraint_sources.h"

namespace tdlens {

struct ReplayStep {
  struct Change {
    uint32_t node;
    uint32_t result;
    TypeSet types;
  };

  std::string text;
  std::vector<Change> changes;
  std::vector<uint32_t> involved;
  ConstraintSources sources;
};

/// For a broken pattern, the last step is the one at which it fails.
std::vector<ReplayStep> replayInference(const RecordedPattern &pattern, const Form &form);

} // namespace tdlens
