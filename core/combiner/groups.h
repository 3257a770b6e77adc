// The rules of a combiner or a group, through all the groups inside it.
#pragma once

#include "core/target/catalog.h"

namespace tdlens::combiner {

struct Contents {
  struct Group {
    const Record *record;
    uint32_t depth;
    /// Those that it is the first to bring in.
    uint32_t ruleCount = 0;
  };

  /// Each once. In a combiner, a rule's position is its id.
  std::vector<const Record *> rules;
  /// The group itself comes first, and each of the others after the one that it is in.
  std::vector<Group> groups;
  std::vector<Fault> problems;
};

Contents contentsOf(Catalog &catalog, const Record &group);

/// What a group lists. Null for a rule.
Value membersOf(const RecordTable &records, const Record &record);

} // namespace tdlens::combiner
