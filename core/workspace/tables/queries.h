// The generated tables of value types and register classes.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class TableQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(TableQueries) {}
};

} // namespace tdlens
