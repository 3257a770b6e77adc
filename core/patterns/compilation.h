// The state of compiling one record: a fragment, an operand's default, or a pattern.
//
// Each record is compiled first with no recorder, which only finds whether it fails. If it does, or
// if someone asks about it, the same code runs again with one, and then nodes know their text.
#pragma once

#include "core/patterns/pattern_context.h"
#include "core/patterns/recorder.h"
#include "core/source/limits.h"

#include "llvm/Support/Allocator.h"

namespace tdlens {

using NodeArena = llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, size_t{1} << 16>;

/// A cast that is not in the text, to find out what writing it would do.
struct TrialCast {
  ValuePath path;
  /// A `ValueType` record for each result.
  llvm::SmallVector<Value, 2> types;
};

class Compilation {
public:
  Compilation(PatternContext &context, const Record &record, NodeArena &arena,
              Recorder *recorder = nullptr)
      : context_(context), record_(record), arena_(arena), recorder_(recorder) {}

  PatternContext &context() const { return context_; }
  const Record &record() const { return record_; }
  NodeArena &arena() const { return arena_; }
  Recorder *recorder() const { return recorder_; }

  /// The caller fills in its children. Its types are unknown.
  Node &make(const Symbol &symbol, size_t childCount, size_t resultCount);
  /// The copy has the same children as the original; the clone has clones of them.
  Node &copy(const Node &original);
  Node &clone(const Node &original);
  /// The caller fills in its children.
  Node &copy(const Node &original, size_t childCount);
  /// Whether it has failed by making too many nodes.
  bool isFull() const { return nodeCount_ >= limits::patternNodes; }
  /// A node for `transform`, with `operand` as its child.
  Node &wrap(const Symbol &transform, Node &operand);

  /// Every change to a type is made here.
  void narrow(Slot slot, TypeSet types, const Cause &cause) {
    if (types != slot.types() || types.isImpossible()) [[unlikely]]
      change(slot, types, cause);
  }
  /// Makes `slot` agree with `cause.given`.
  void require(Slot slot, const Cause &cause) {
    if (has(slot))
      narrow(slot, context_.rules.agree(slot.types(), cause.given), cause);
  }
  /// Makes `slot` agree with `cause.other`. `unify` then does the reverse too.
  void follow(Slot slot, const Cause &cause) {
    if (has(slot) && has(cause.other))
      narrow(slot, context_.rules.agree(slot.types(), cause.other.types()), cause);
  }
  void unify(Slot slot, Cause cause) {
    follow(slot, cause);
    follow(std::exchange(cause.other, slot), cause);
  }
  /// Fails if the node has no such result.
  bool has(Slot slot) {
    if (slot.exists()) [[likely]]
      return true;
    failWithoutResult(*slot.node);
    return false;
  }
  /// Counts the changes to types, so that a caller can tell whether any were made.
  uint32_t changeCount() const { return changeCount_; }

  bool failed() const { return failed_; }
  /// Only the first failure counts. Nothing changes a type after it.
  /// `addNotes` is called only if there is a recorder.
  using Annotator = llvm::function_ref<void(Diagnostic &)>;
  void fail(Code code, const Node &where, const llvm::Twine &message, Annotator addNotes = {});
  void fail(Code code, const ValuePath &where, const llvm::Twine &message, Annotator addNotes = {});
  /// Takes on another record's fault, if there is one. Returns whether there is.
  bool inherit(Fault fault, const Node *use = nullptr) {
    if (fault) [[unlikely]]
      failBecause(fault, use);
    return fault != nullptr;
  }
  /// `explain` is called only if there is a recorder.
  void fail(llvm::function_ref<Diagnostic()> explain);
  /// The fault of another record that stopped this one, if that is what happened.
  Fault inherited() const { return inherited_; }
  /// Whether compiling again with a recorder would have something new to say.
  bool needsExplaining() const { return failed_ && !inherited_; }
  /// The best place for a node. It needs a recorder.
  Span locate(const Node &node) const;

  /// Counts towards `limits::inferenceWork`.
  void spend(uint64_t visits);
  /// Its share of `limits::patternWork`.
  uint64_t work() const { return visitCount_ + nodeCount_; }
  /// Fails before it starts, so that it reads next to nothing.
  void abandon(Fault reason);

  /// How many scopes have been numbered, here and in the records that come before this one.
  uint32_t scopeCount = 0;
  /// While a fragment is typed alone, a node may be left with no type: the target need not have
  /// the types for a fragment that it never uses.
  bool allowsImpossible = false;
  /// They are compiled after the other fragments and after instructions.
  bool allowsOutputFragments = false;
  /// The fragment being compiled, if it is one, and the longest chain of those that it uses.
  const FragmentSymbol *fragment = nullptr;
  uint32_t fragmentDepth = 0;
  /// They need a recorder.
  llvm::ArrayRef<TrialCast> trialCasts;

private:
  void *allocate(size_t childCount, size_t resultCount);
  void change(Slot slot, TypeSet types, const Cause &cause);
  void blame(const Node *node);
  void report(Diagnostic diagnostic);
  void failBecause(Fault fault, const Node *use);
  void failWithoutResult(const Node &node);

  PatternContext &context_;
  const Record &record_;
  NodeArena &arena_;
  Recorder *recorder_;
  Fault inherited_ = nullptr;
  uint32_t changeCount_ = 0;
  uint64_t nodeCount_ = 0;
  uint64_t visitCount_ = 0;
  bool failed_ = false;
};

} // namespace tdlens
