// NEON intrinsics.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class NeonQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(NeonQueries) {}
};

} // namespace tdlens
