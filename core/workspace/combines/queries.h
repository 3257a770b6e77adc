// GlobalISel combine rules.
#pragma once

#include "core/workspace/combines/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

class CombineQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// Returns what is wrong with the combiners, whose names are separated by commas. Unless that is
  /// an error, it prints their rules as `-gicombiner-stop-after-parse` does, or as an array of
  /// `PrintedCombineRule`. Only the array needs rules that can be emitted.
  std::vector<reply::Diagnostic> printCombiners(const std::string &names, bool json,
                                                llvm::raw_ostream &out);

  /// Each combiner, followed by the groups inside it.
  std::vector<reply::CombineGroup> combineGroups();
  /// A word of `filter` is `in:GROUP`, an opcode that the rule must have, or part of its name.
  reply::NamePage listCombineRules(const std::string &filter, const std::string &selected,
                                   uint32_t offset, uint32_t limit);
  /// The names of the first rules whose statement is around a position.
  std::vector<std::string> combineRulesAt(const std::string &file, uint32_t line, uint32_t column);
  /// A `form` that the rule lacks gives its last.
  std::optional<reply::CombineRule> combineRule(const std::string &name, uint32_t form);
  /// As `preview` does for patterns: a rule that a new text of one file makes, or else the selected
  /// one made again.
  std::optional<reply::CombineRule> previewCombineRule(const std::string &file,
                                                       const std::string &text,
                                                       const std::string &selected, uint32_t form);

  TDLENS_QUERIES(CombineQueries) {
    TDLENS_QUERY(printCombiners, names, json, onChunk);
    TDLENS_QUERY(combineGroups);
    TDLENS_QUERY(listCombineRules, filter, selected, offset, limit);
    TDLENS_QUERY(combineRulesAt, file, line, column);
    TDLENS_QUERY(combineRule, name, form);
    TDLENS_QUERY(previewCombineRule, file, text, selected, form);
  }
};

} // namespace tdlens
