#pragma once

#include "core/explain/recorded_pattern.h"
#include "core/patterns/backend.h"
#include "core/workspace/replies.h"

namespace tdlens {

reply::PatternDetail describePattern(Backend &backend, const RecordedPattern &recorded);

} // namespace tdlens
