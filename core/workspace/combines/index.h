// The combiners and the rules of a description, as its text now stands.
#pragma once

#include "core/combiner/context.h"
#include "core/combiner/groups.h"
#include "core/workspace/combines/replies.h"
#include "core/workspace/workspace.h"

#include "llvm/ADT/StringMap.h"

namespace tdlens {

struct CombineIndex {
  explicit CombineIndex(Workspace::State &state);

  combiner::Context context;
  /// In order of definition, but with the description's own rules before the library's.
  std::vector<const Record *> rules;
  /// Combiners are groups too.
  std::vector<const Record *> groups;
  std::vector<combiner::Contents> combiners;
  /// By the rule's name, which an edited rule keeps.
  llvm::StringMap<std::vector<reply::CombineUse>> uses;
};

} // namespace tdlens
