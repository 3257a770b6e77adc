// What is typed or pasted into the search field, taken apart. It needs no description, and every
// `StringRef` in it is a part of the text.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tdlens {

struct QueryProblem {
  llvm::StringRef where;
  std::string message;
  /// What could stand in its place, or empty.
  std::string suggestion = {};
  /// More typing may mend it.
  bool isUnfinished = false;
};

/// A dag, or one of its operands. With neither a name nor a number, it stands for anything.
struct Shape {
  /// All of it.
  llvm::StringRef text;
  llvm::StringRef name;
  std::optional<int64_t> number;
  /// What `llvm-tblgen` prints after a node: the types of each result, and its predicates.
  std::vector<std::vector<llvm::StringRef>> types;
  std::vector<llvm::StringRef> predicates;
  std::vector<Shape> operands;
  /// It must be the whole of a source.
  bool isRoot = false;
};

enum class FilterKind : uint8_t { Type, Instruction, Predicate, Mode, File };

struct Filter {
  FilterKind kind;
  /// With its colon. Empty for a place that is written as in a message: `Toy.td:22:1`.
  llvm::StringRef key;
  llvm::StringRef value;
  /// For a file. Zero stands for all of it.
  uint32_t line = 0;
};

/// Typed text is all terms. In pasted text, only the dags and the filters are.
enum class QueryStyle : uint8_t { Typed, Statement, Message };

struct SearchQuery {
  QueryStyle style = QueryStyle::Typed;
  std::vector<llvm::StringRef> words;
  std::vector<Filter> filters;
  std::vector<Shape> shapes;
  /// In pasted text: the names outside its dags, and the place that a message is about.
  std::vector<llvm::StringRef> mentions;
  std::optional<Filter> place;
  /// The text without its filters and white space, to be looked for in the files.
  std::string quotation;
  /// The last token, if the text ends in one that may be the start of something else.
  llvm::StringRef unfinished;
  std::optional<QueryProblem> problem;

  /// Keeps the first mistake, or else the first thing that is unfinished.
  void report(QueryProblem found) {
    if (!problem || (problem->isUnfinished && !found.isUnfinished))
      problem = std::move(found);
  }
};

/// Returns as much as it understood. Any text will do, even if it is not UTF-8.
SearchQuery parseSearchQuery(llvm::StringRef text);

} // namespace tdlens
