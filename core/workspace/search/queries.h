// Finding patterns and names, and ranking patterns against each other.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class SearchQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(SearchQueries) {}
};

} // namespace tdlens
