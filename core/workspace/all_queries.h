// All that callers can ask. The bindings and the TypeScript types are generated from this list.
#pragma once

#include "core/workspace/combines/queries.h"
#include "core/workspace/instructions/queries.h"
#include "core/workspace/language/queries.h"
#include "core/workspace/neon/queries.h"
#include "core/workspace/records/queries.h"
#include "core/workspace/search/queries.h"
#include "core/workspace/tables/queries.h"
#include "core/workspace/types/queries.h"

namespace tdlens {

template <typename Visit> void forEachQuery(Visit visit) {
  Workspace::forEachQuery(visit);
  TableQueries::forEachQuery(visit);
  TypeQueries::forEachQuery(visit);
  InstructionQueries::forEachQuery(visit);
  RecordQueries::forEachQuery(visit);
  LanguageQueries::forEachQuery(visit);
  SearchQueries::forEachQuery(visit);
  CombineQueries::forEachQuery(visit);
  NeonQueries::forEachQuery(visit);
}

} // namespace tdlens
