// The nodes of a pattern's trees.
#pragma once

#include "core/patterns/symbol.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <algorithm>
#include <cstdint>

namespace tdlens {

struct Event;

/// Something that a use of a fragment left on a node, as a link in an interned list.
struct Mark {
  const Mark *earlier;
  const FragmentSymbol *fragment;
  /// The fragment's name for this node, or null if this is the node that its predicate tests.
  Value parameter;
  /// Tells apart the uses of fragments whose predicates see their operands. Otherwise 0.
  uint32_t scope;
};

/// A list of marks, earliest first.
llvm::SmallVector<const Mark *, 4> unwind(const Mark *latest);

/// Its children and then its types follow it in memory.
///
/// The alternatives of a pattern may share nodes. That is part of their meaning: what one
/// alternative learns about a shared node holds in the others too.
struct Node {
  const Symbol *symbol;
  /// Without the `$`, or null.
  Value name;
  const Mark *predicates;
  /// The names by which predicates know it.
  const Mark *aliases;
  const Symbol *transform;
  /// The latest thing that happened to it. Null unless a recorder is attached.
  const Event *history;
  uint16_t childCount;
  uint16_t resultCount;

  static size_t sizeFor(size_t childCount, size_t resultCount) {
    return sizeof(Node) + (childCount * sizeof(Node *)) + (resultCount * sizeof(TypeSet));
  }
  size_t size() const { return sizeFor(childCount, resultCount); }

  bool is(SymbolKind kind) const { return symbol->is(kind); }
  bool is(Builtin builtin) const { return symbol->builtin == builtin; }
  bool isLeaf() const { return symbol->isLeaf(); }

  llvm::MutableArrayRef<Node *> children() {
    return {reinterpret_cast<Node **>(this + 1), childCount};
  }
  llvm::ArrayRef<Node *> children() const {
    return {reinterpret_cast<Node *const *>(this + 1), childCount};
  }
  Node &child(size_t index) const { return *children()[index]; }
  llvm::MutableArrayRef<TypeSet> types() {
    return {reinterpret_cast<TypeSet *>(children().end()), resultCount};
  }
  llvm::ArrayRef<TypeSet> types() const {
    return {reinterpret_cast<const TypeSet *>(children().end()), resultCount};
  }
};

/// One result of one node.
struct Slot {
  Node *node = nullptr;
  uint32_t result = 0;

  bool operator==(const Slot &) const = default;
  bool exists() const { return result < node->resultCount; }
  TypeSet &types() const { return node->types()[result]; }
};

/// Visits parents before their children, and a shared node each time that it is reached.
template <typename NodeType, typename Visit> void forEachNode(NodeType &root, Visit &&visit) {
  visit(root);
  for (NodeType *child : root.children())
    forEachNode(*child, visit);
}

/// The first node in that order for which `holds` is true, or null.
template <typename NodeType, typename Holds> NodeType *findNode(NodeType &root, Holds &&holds) {
  if (holds(root))
    return &root;
  for (NodeType *child : root.children())
    if (NodeType *found = findNode(*child, holds))
      return found;
  return nullptr;
}

inline bool haveSameTypes(const TypeSets &typeSets, const Node &left, const Node &right) {
  return std::ranges::equal(left.types(), right.types(),
                            [&](TypeSet one, TypeSet other) { return typeSets.same(one, other); });
}

/// Its operator or leaf, such as `add`, `GPR` or `42`. Empty for a bare `$name`.
std::string labelOf(const Node &node);
/// How a message refers to it, in backticks: by its name if it is a value with one.
std::string quoted(const Node &node);

} // namespace tdlens
