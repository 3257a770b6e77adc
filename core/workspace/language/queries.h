// What an editor asks: definitions, values and completions.
#pragma once

#include "core/workspace/language/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

class LanguageQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// What the `word` that starts at a position stands for. If the text that was read has something
  /// else there, or is broken, the word is looked up among the global names. Text in a class, a
  /// multiclass or a loop is evaluated for the record named `instance` if it helps to make that
  /// one, and otherwise for the first that it does.
  std::optional<reply::Insight> insightAt(const std::string &file, uint32_t line, uint32_t column,
                                          const std::string &word, const std::string &instance);
  /// What could come next in a file that starts with `before`, which need not have been read.
  reply::Completions completions(const std::string &before, uint32_t limit);

  TDLENS_QUERIES(LanguageQueries) {
    TDLENS_QUERY(insightAt, file, line, column, word, instance);
    TDLENS_QUERY(completions, before, limit);
  }
};

} // namespace tdlens
