#include "core/workspace/search/queries.h"

#include "core/workspace/names.h"
#include "core/workspace/search/name_index.h"
#include "core/workspace/search/pattern_search.h"
#include "core/workspace/state.h"

namespace tdlens {

std::optional<reply::SearchProblem> SearchQueries::searchProblem(const std::string &query) {
  auto &search = state().derived<PatternSearch>();
  search.find(query);
  const std::optional<QueryProblem> &problem = search.problem();
  if (!problem)
    return std::nullopt;
  llvm::StringRef text = search.text(), where = problem->where;
  return reply::SearchProblem{{text.begin(), where.begin()}, where.str(),
                              {where.end(), text.end()},     problem->message,
                              problem->suggestion,           problem->isUnfinished};
}

reply::DestinationPage SearchQueries::findDestinations(const std::string &query, uint32_t limit) {
  return state().derived<NameIndex>().find(query, limit);
}

std::optional<reply::Name> SearchQueries::linkToDef(const std::string &name) {
  const Record *record = state().description.records().findDef(name);
  return record ? std::optional(nameOf(state(), *record)) : std::nullopt;
}

} // namespace tdlens
