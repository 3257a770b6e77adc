// Value types, and what uses them.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class TypeQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(TypeQueries) {}
};

} // namespace tdlens
