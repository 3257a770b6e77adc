// What happens to each node while one pattern is compiled. Nothing is recorded in bulk.
//
// A node points to its latest event, and each event to the one before. Events never change, so a
// copy of a node has the original's past at no cost, through inlining, variants and all.
#pragma once

#include "core/patterns/node.h"

#include <deque>

namespace tdlens {

/// The constraint that is narrowing a type.
struct Cause {
  enum class Kind : uint8_t {
    /// The cast in the node's latest `Event::Kind::Cast`.
    Cast,
    /// The node's own record: a register class, a value type, a complex pattern.
    OwnType,
    /// It is a number.
    Literal,
    /// Constraint `index` in the type profile of `owner`.
    Profile,
    /// Entry `index` in the signature of the intrinsic `owner`.
    IntrinsicSignature,
    /// Operand `index` of the instruction `owner`, or part `part` of it if that counts from 1.
    InstructionOperand,
    /// The first implicit def of the instruction `owner`.
    ImplicitDef,
    /// `INSERT_SUBREG` yields the type that it is given.
    Insertion,
    /// It is the root of a fragment, and `other` is the use of that fragment.
    FragmentUse,
    /// `other` has the same name.
    SameName,
    /// One is the root of the source and `other` of the result, or the reverse.
    SameRoot,
    /// Nothing decides among its types, so it takes the lowest-numbered.
    ArbitraryChoice,
    /// The matcher tests it for the type that it has in the finished pattern.
    MatcherTest,
  };

  Kind kind = Kind::Cast;
  const Node *owner = nullptr;
  uint32_t index = 0;
  uint32_t part = 0;
  /// The other result involved, if any.
  Slot other = {};
  /// What it asks for, if that is a fixed set.
  TypeSet given = {};
};

struct Event {
  enum class Kind : uint8_t {
    /// The node is the text at `path`. Earlier events say nothing about where it comes from.
    Written,
    /// The cast at `path` is around it.
    Cast,
    /// It came in with a fragment. `related` is the history of the fragment's use.
    Inlined,
    /// `cause` changed one result. `related` is the history that `cause.other` then had.
    Narrowed,
    /// Its types were dropped, for the matcher to work them out afresh.
    Forgotten,
  };

  Kind kind = Kind::Written;
  const Event *earlier = nullptr;
  const Event *related = nullptr;
  ValuePath path = {};
  /// For `Inlined`: whether it takes the very place of the use.
  bool isRoot = false;
  Cause cause = {};
  /// The node that it happened to, and for `Narrowed` the result.
  Slot slot = {};
  TypeSet before = {};
  TypeSet after = {};
  /// Counts from 0 over all the events of one recorder.
  uint32_t time = 0;
};

/// An order of some node's operands that gives no variant.
struct RejectedVariant {
  const Node *root;
  /// It has the shape of an earlier one. Otherwise it has a constant where a DAG never does.
  bool isRepeat;
};

class Recorder {
public:
  void add(Node &node, Event event) {
    event.earlier = node.history;
    event.slot.node = &node;
    event.time = events_.size();
    node.history = &events_.emplace_back(std::move(event));
  }

  /// In order of time. Those of the fragments that the pattern uses are among them.
  const std::deque<Event> &events() const { return events_; }

  /// The fragments that were compiled again for this recording, so that their nodes have a past.
  llvm::DenseMap<const FragmentSymbol *, llvm::ArrayRef<Node *>> fragments;
  /// At most one error.
  std::vector<Diagnostic> diagnostics;
  /// The node that the error is about, if that is known.
  const Node *blamed = nullptr;
  std::vector<RejectedVariant> rejectedVariants;

private:
  std::deque<Event> events_;
};

} // namespace tdlens
