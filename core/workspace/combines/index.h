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

  /// Whether no combiner has a rule, so that `llvm-tblgen` never reads it and its fault is only a
  /// warning. Text that is being typed is taken to be in use.
  bool isIdle(const Record &rule) const {
    return rule.index() < settledCount && !uses.contains(rule.name());
  }

  combiner::Context context;
  uint32_t settledCount;
  /// In order of definition, but with the description's own rules before the library's.
  std::vector<const Record *> rules;
  /// Combiners are groups too.
  std::vector<const Record *> groups;
  std::vector<combiner::Contents> combiners;
  /// By the rule's name, which an edited rule keeps.
  llvm::StringMap<std::vector<reply::CombineUse>> uses;
};

} // namespace tdlens
