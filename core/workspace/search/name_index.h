// Every name of a description, for the command palette.
#pragma once

#include "core/records/record.h"
#include "core/workspace/search/folded_lines.h"
#include "core/workspace/search/queries.h"

#include <deque>

namespace tdlens {

class NameIndex {
public:
  explicit NameIndex(Workspace::State &state);

  /// Those that contain every word of `query`, best first.
  reply::DestinationPage find(llvm::StringRef query, uint32_t limit);

private:
  enum class Kind : uint8_t { Def, ValueType, Class, Multiclass, File };
  struct Entry {
    Kind kind;
    /// The number of its record or its file.
    uint32_t index;
    llvm::StringRef name;
  };

  void add(Entry entry);
  void describe(const Entry &entry, std::vector<reply::Destination> &out);
  /// An instruction that has a pattern leads to both.
  void describeDef(const Record &record, std::vector<reply::Destination> &out);

  Workspace::State &state_;
  std::vector<Entry> entries_;
  FoldedLines lines_;
  /// Holds the names that no record has.
  std::deque<std::string> typeNames_;
};

} // namespace tdlens
