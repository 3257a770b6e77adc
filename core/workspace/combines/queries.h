// GlobalISel combine rules.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class CombineQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(CombineQueries) {}
};

} // namespace tdlens
