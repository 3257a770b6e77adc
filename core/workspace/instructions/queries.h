// Instructions: their operands, flags and patterns.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class InstructionQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(InstructionQueries) {}
};

} // namespace tdlens
