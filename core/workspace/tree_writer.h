// From recorded nodes and type sets to the replies that show them.
#pragma once

#include "core/explain/recorded_pattern.h"
#include "core/workspace/replies.h"

namespace tdlens {

/// A pattern can have thousands of forms. No reply has more trees than this.
inline constexpr size_t mostTreesListed = 64;

class TreeWriter {
public:
  explicit TreeWriter(const RecordedPattern &pattern)
      : pattern_(pattern), context_(pattern.context()) {}

  struct Trees {
    reply::TreeNode source;
    std::optional<reply::TreeNode> result;
  };
  /// If the pattern is broken, the node at fault is marked.
  Trees describe(const Node &source, const Node *result, ModeMask liveModes);

private:
  reply::TreeNode describe(const Node &node, ModeMask liveModes);
  std::vector<reply::Mark> marksOn(const Node &node) const;
  const std::vector<reply::Origin> &originsOf(const Node &node);

  const RecordedPattern &pattern_;
  PatternContext &context_;
  const Node *fault_ = nullptr;
  uint32_t nextId_ = 0;
  llvm::DenseMap<const Event *, std::vector<reply::Origin>> origins_;
};

} // namespace tdlens
