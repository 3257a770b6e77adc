// Answers what is typed into the search field. docs/search.md has the language.
#pragma once

#include "core/workspace/pattern_list.h"
#include "core/workspace/search/search_query.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// It keeps its last answer, which serves for further pages.
class PatternSearch {
public:
  explicit PatternSearch(Workspace::State &state) : state_(state) {}

  /// A part of the query that has a problem is left out.
  const PatternPositions &find(llvm::StringRef query);
  /// That of the last query. Its place is in `text`.
  const std::optional<QueryProblem> &problem() const { return problem_; }
  llvm::StringRef text() const { return *text_; }

private:
  Workspace::State &state_;
  std::optional<std::string> text_;
  PatternPositions found_;
  std::optional<QueryProblem> problem_;
};

} // namespace tdlens
