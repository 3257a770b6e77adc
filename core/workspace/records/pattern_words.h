#pragma once

#include "core/records/record.h"
#include "core/workspace/records/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// Both are empty for any other record, and if the description has no target.
struct PatternWords {
  /// Of an `SDNode`.
  std::vector<std::string> typeProfile;
  /// Of a fragment.
  std::vector<reply::LinkedText> alternatives;
  uint32_t omittedAlternatives = 0;
};

/// What a record means at the head of a pattern's dag.
PatternWords patternWordsFor(Workspace::State &state, const Record &record);

} // namespace tdlens
