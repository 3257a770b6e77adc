// What an editor needs to know about the text at a position.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {

class LanguageQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  TDLENS_QUERIES(LanguageQueries) {}
};

} // namespace tdlens
