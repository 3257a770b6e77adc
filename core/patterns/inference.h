// Types a group of trees that share their names: the alternatives of a source or of a fragment, or
// a result.
#pragma once

#include "core/patterns/node_constraints.h"

namespace tdlens {

class Inference {
public:
  /// A tree may be replaced in `trees`, if its root turns out to do nothing.
  Inference(Compilation &compilation, llvm::MutableArrayRef<Node *> trees);

  /// Makes each name take the type that it has in `source`, which may be this very object. It is a
  /// failure if `source` lacks the name.
  void followNamesIn(const Inference &source);
  /// Narrows types until nothing changes.
  void settle();

  /// The first result that has several types left in some mode. Its node is null if there is none.
  Slot findAmbiguity() const;

private:
  struct NamedNode {
    Node *node;
    /// The first node with that name here, and the latest before this one.
    Node *first;
    Node *previous;
    /// The node that it follows, or null.
    Node *leader = nullptr;
  };

  void suggestFrom(const Inference &source, const Node &unknown, Diagnostic &diagnostic) const;
  void applyNames();
  void removeIdleBitconverts(Node *&node);

  Compilation &compilation_;
  llvm::MutableArrayRef<Node *> trees_;
  NodeConstraints constraints_;
  llvm::SmallVector<NamedNode, 16> named_;
  /// The position in `named_` of the latest node with each name.
  llvm::SmallDenseMap<Value, uint32_t, 16> latest_;
  bool hasSimplified_ = false;
};

/// Inlines the fragments in one node of a pattern and types it apart from the rest. Its leaves are
/// typed in place. The result is the first alternative, or null on failure.
Node *typeAlone(Compilation &compilation, Node &node);

} // namespace tdlens
