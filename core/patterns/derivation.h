// The recorded narrowings that one type rests on, cut down to those that matter.
//
// A narrowing reads the types that its own result had, and perhaps those of one other result. So
// the narrowings form a graph, and any subset of them can be put through the type rules again.
#pragma once

#include "core/patterns/pattern_context.h"
#include "core/patterns/recorder.h"

#include <optional>
#include <vector>

namespace tdlens {

/// One narrowing, as it is seen from a finished tree.
struct Narrowing {
  const Event *event = nullptr;
  /// The latest history of the node that was narrowed, which may by then have been inlined.
  const Event *holder = nullptr;
  uint32_t result = 0;
  /// The history of the outermost use of a fragment, if it happened inside that fragment.
  const Event *use = nullptr;
  /// It is not `event` itself, but the legal types that `event` took for an unknown result.
  bool isLegalStart = false;
  TypeSet before = {};
  TypeSet after = {};

  const Cause &cause() const { return event->cause; }
  Slot slot() const { return {holder->slot.node, result}; }
};

/// Those of one result since its types were last forgotten, latest first.
llvm::SmallVector<Narrowing> narrowingsOf(const Event *history, uint32_t result,
                                          const Event *use = nullptr);

/// The constraint of a `Cause::Kind::Profile`, and the operand of an `InstructionOperand`.
const TypeConstraint &constraintOf(const Cause &cause);
const InstructionOperand &operandOf(const Cause &cause);
TypeRule ruleOf(const Cause &cause);

/// One mode's types. A set with no default has none in a mode that it does not list.
llvm::ArrayRef<ValueTypeId> listedTypes(const TypeSets &typeSets, TypeSet set, Mode mode);
/// Whether `type` is among `types`, or a pointer wildcard there could stand for it.
bool admits(const ValueTypes &valueTypes, llvm::ArrayRef<ValueTypeId> types, ValueTypeId type);

class Derivation {
public:
  using Goal = llvm::function_ref<bool(TypeSet)>;
  /// One flag for each of `all()`.
  using Subset = std::vector<bool>;

  /// Gathers all that led to one result of the node with this history. Only `modes` matter.
  Derivation(PatternContext &context, const Event *history, uint32_t result, ModeMask modes);

  /// In order of time.
  llvm::ArrayRef<Narrowing> all() const { return narrowings_; }
  /// What a subset leaves the result. There is no answer if it loses a type that inference kept, as
  /// it can because some rules guess a family of types from what is known so far.
  std::optional<TypeSet> replay(const Subset &subset);
  /// A subset that meets `goal`, and from which nothing can be left out. The whole must meet it.
  Subset reduce(Goal goal);
  /// That subset, with the types that it gives by itself. Narrowings that only hand a type on to
  /// another node of the same name are left out.
  std::vector<Narrowing> chainTo(Goal goal);

private:
  /// The positions of the narrowings that one reads.
  struct Inputs {
    std::optional<uint32_t> own;
    std::optional<uint32_t> other;
  };

  void link(llvm::ArrayRef<Narrowing> gathered);
  uint32_t add(const Narrowing &narrowing, Inputs inputs);
  bool dropOnce(Subset &subset, Goal goal, bool onlyLegalStarts);
  std::optional<TypeSet> apply(uint32_t index, TypeSet own, TypeSet other);
  TypeSet applyProfile(const Cause &cause, TypeSet own, TypeSet other);
  bool covers(TypeSet replayed, TypeSet recorded);

  PatternContext &context_;
  ModeMask modes_;
  /// Every type, legal or not. The legal ones are a constraint like any other.
  TypeSet everything_;
  std::vector<Narrowing> narrowings_;
  std::vector<Inputs> inputs_;
  /// What each left in the latest replay.
  std::vector<TypeSet> replayed_;
  llvm::DenseMap<std::pair<uint32_t, uint32_t>, bool> coverings_;
  uint64_t work_ = 0;
};

} // namespace tdlens
