// The other shapes that a source can have, by commuting and reassociating its operators.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// Equal for trees of the same shape.
uint32_t hashShape(const TypeSets &typeSets, const Node &root);

/// Says whether a tree made from one source has the shape of another tree, so that the two match
/// the same DAGs. Names count only where the source uses one to tie two leaves together.
class ShapeComparison {
public:
  ShapeComparison(const TypeSets &typeSets, const Node &source);

  bool operator()(const Node &own, const Node &other) const;

private:
  const TypeSets &typeSets_;
  llvm::SmallDenseSet<Value, 4> tiedNames_;
};

/// The DAG keeps a constant as the last operand of a commutative node. This finds one that is
/// somewhere else, and so would never match.
const Node *findMisplacedConstant(const Node &root);

struct Variant {
  Node *root;
  uint32_t hash;
  /// Whether operands of different types changed places, so that its types may no longer hold.
  bool isRetyped;
};

/// Those that differ in shape from `source`.
llvm::SmallVector<Variant, 2> makeVariants(Compilation &compilation, Node &source);

} // namespace tdlens
