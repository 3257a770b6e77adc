// Records and classes: their fields, ancestry and users.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class RecordQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(RecordQueries) {}
};

} // namespace tdlens
