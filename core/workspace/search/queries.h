// Finding patterns and names, and ranking patterns against each other.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens::reply {

/// What is wrong with a search. The first three fields together are its text.
struct SearchProblem {
  std::string before;
  std::string marked;
  std::string after;
  std::string message;
  /// What could stand in place of `marked`, or empty.
  std::string suggestion;
  /// It is no mistake if the user is still typing.
  bool unfinished = false;
  TDLENS_REPLY(SearchProblem, before, marked, after, message, suggestion, unfinished)
};

/// Somewhere to go: a name in its view, or else the text of a multiclass or a file.
struct Destination {
  std::string name;
  std::string note;
  std::optional<NameKind> kind;
  std::optional<Place> place;
  bool isFile = false;
  TDLENS_REPLY(Destination, name, note, kind, place, isFile)
};

struct DestinationPage {
  std::vector<Destination> rows;
  /// How many more names match.
  uint32_t omitted = 0;
  TDLENS_REPLY(DestinationPage, rows, omitted)
};

/// One form of a pattern, as the selector has it in one mode.
struct Rival {
  std::string name;
  /// Its position in the pattern's `forms`.
  uint32_t form = 0;
  /// The trees on one line, without types.
  std::string source;
  std::string result;
  /// With types, as in the comments of `-gen-dag-isel`.
  PrintedPattern printed;
  /// The type of its root.
  std::string type;
  uint32_t cost = 0;
  uint32_t codeSize = 0;
  std::vector<std::string> predicates;
  /// Why it is tried before or after the form that was asked about. Empty for that form itself.
  std::string reason;
  TDLENS_REPLY(Rival, name, form, source, result, printed, type, cost, codeSize, predicates, reason)
};

struct ComplexityTerm {
  /// Such as "2 nodes".
  std::string text;
  int32_t points = 0;
  TDLENS_REPLY(ComplexityTerm, text, points)
};

/// Where a form stands among those with the same root.
struct PatternRank {
  Rival own;
  /// The operator or intrinsic at the root. A complex pattern may have several.
  std::vector<std::string> roots;
  std::string mode;
  /// Counts from 0.
  uint32_t position = 0;
  uint32_t total = 0;
  /// They add up to its complexity.
  std::vector<ComplexityTerm> terms;
  TDLENS_REPLY(PatternRank, own, roots, mode, position, total, terms)
};

} // namespace tdlens::reply

namespace tdlens {

class SearchQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// `listPatterns` leaves out the part of its query that this marks.
  std::optional<reply::SearchProblem> searchProblem(const std::string &query);
  /// The first `limit` names that contain every word of `query`, in any case: one that is the
  /// query, then those that start with it, then the others. Shorter ones come first.
  reply::DestinationPage findDestinations(const std::string &query, uint32_t limit);
  /// Where the name of a `def` leads.
  std::optional<reply::Name> linkToDef(const std::string &name);

  /// Nothing if the form is not in the selector. If it does not exist in `mode`, its first mode is
  /// taken. With `sameType`, only rivals whose root has the same type count.
  std::optional<reply::PatternRank> patternRank(const std::string &name, uint32_t form,
                                                const std::string &mode, bool sameType);
  /// A page of those rivals, the form itself included, in the order that the selector tries them.
  std::vector<reply::Rival> listRivals(const std::string &name, uint32_t form,
                                       const std::string &mode, bool sameType, uint32_t offset,
                                       uint32_t limit);

  TDLENS_QUERIES(SearchQueries) {
    TDLENS_QUERY(searchProblem, query);
    TDLENS_QUERY(findDestinations, query, limit);
    TDLENS_QUERY(linkToDef, name);
    TDLENS_QUERY(patternRank, name, form, mode, sameType);
    TDLENS_QUERY(listRivals, name, form, mode, sameType, offset, limit);
  }
};

} // namespace tdlens
