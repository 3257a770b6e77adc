#pragma once

#include "core/patterns/node.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/bit.h"

namespace tdlens {

/// Goes over the nodes that a matcher visits, parents first.
class MatcherWalk {
public:
  /// `visit` is told whether the node is one that was met before under the same name. The matcher
  /// then only compares the two, and does not look inside.
  template <typename NodeType, typename Visit> void walk(NodeType &node, Visit &&visit) {
    bool isRepeat = node.name && !seen_.insert({node.name, 0}).second;
    for (const Mark *alias = node.aliases; alias; alias = alias->earlier)
      isRepeat |= !seen_.insert({alias->parameter, alias->scope}).second;
    visit(node, isRepeat);
    if (isRepeat || node.is(SymbolKind::ComplexPattern))
      return;
    for (NodeType *child : node.children().take_front(hasMask(node) ? 1 : node.childCount))
      walk(*child, visit);
  }

private:
  /// A constant mask of several bits is tested together with its operator.
  static bool hasMask(const Node &node) {
    if (!node.is(Builtin::Mask) || node.childCount < 2 || node.predicates)
      return false;
    const Node &mask = node.child(1);
    return mask.is(SymbolKind::Integer) && !mask.predicates &&
           !llvm::has_single_bit(static_cast<uint32_t>(mask.symbol->number));
  }

  llvm::SmallDenseSet<std::pair<Value, uint32_t>, 16> seen_;
};

} // namespace tdlens
