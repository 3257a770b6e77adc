#include "core/patterns/matcher_walk.h"
#include "core/patterns/node_constraints.h"
#include "core/patterns/selector_checks.h"

namespace tdlens {
namespace {

using Shape = TypeConstraint::Shape;

/// Finds, without running the matcher's inference, that it must succeed. It does if each step keeps
/// the types that the finished pattern has, since then no set can become empty. A step can lose
/// them only by starting from the legal types, by comparing sizes, or through a pointer wildcard.
class SafetyProof {
public:
  SafetyProof(const PatternContext &context, Mode mode) : context_(context), mode_(mode) {}

  bool holdsFor(const Node &root) {
    // Where types vary, the matcher may also try a number in another mode's type.
    return !findNode(root, [&](const Node &node) { return !isSafe(node); }) &&
           !(hasLargeNumber_ && hasModalType_);
  }

private:
  ValueTypeId idOf(TypeSet types) const { return context_.typeSets.typesIn(types, mode_).front(); }
  const MachineType &typeOf(TypeSet types) const {
    return context_.target.valueTypes()[idOf(types)];
  }
  bool isLegal(TypeSet types) const { return context_.rules.isLegal(idOf(types)); }

  static TypeSet typesAt(const Node &node, size_t position) {
    return position < node.resultCount ? node.types()[position]
                                       : node.child(position - node.resultCount).types()[0];
  }

  /// Whether a wildcard at this position meets no constraint that could pass it on or measure it.
  static bool isContained(const Node &node, uint32_t position) {
    if (position < node.resultCount)
      return false;
    const Node &operand = node.child(position - node.resultCount);
    if (operand.childCount != 0 && !operand.is(SymbolKind::ComplexPattern))
      return false;
    return !node.is(SymbolKind::Operator) ||
           llvm::none_of(node.symbol->as<OperatorSymbol>().profile.constraints,
                         [&](const TypeConstraint &each) {
                           return each.shape != Shape::Alone &&
                                  (each.subject == position || each.other == position);
                         });
  }

  bool isSafe(const Node &node) {
    if (node.is(SymbolKind::PointerClass))
      return false;
    if (node.is(SymbolKind::Integer)) {
      hasLargeNumber_ |= !llvm::isInt<8>(node.symbol->number);
      return isLegal(node.types()[0]) && fitsIn(node.symbol->number, typeOf(node.types()[0]));
    }
    if (node.is(SymbolKind::Intrinsic))
      return llvm::all_of(
          llvm::enumerate(node.symbol->as<IntrinsicSymbol>().signature),
          [&](const auto &entry) { return isSafeToRequire(node, entry.index(), entry.value()); });
    return !node.is(SymbolKind::Operator) ||
           llvm::all_of(node.symbol->as<OperatorSymbol>().profile.constraints,
                        [&](const TypeConstraint &each) { return isSafe(node, each); });
  }

  bool isSafeToRequire(const Node &node, uint32_t position, TypeSet given) {
    hasModalType_ |= given.variesByMode();
    if (context_.typeSets.typesIn(given, mode_).empty())
      return false;
    Wildcard wildcard = typeOf(given).wildcard;
    if (wildcard == Wildcard::None)
      return true;
    return wildcard > Wildcard::AnyPointer ? isLegal(typesAt(node, position))
                                           : isContained(node, position);
  }

  bool isSafe(const Node &node, const TypeConstraint &constraint) {
    if (constraint.rule == TypeRule::Agree)
      return constraint.shape == Shape::Paired ||
             isSafeToRequire(node, constraint.subject, constraint.given);
    TypeSet subject = typesAt(node, constraint.subject);
    if (constraint.shape == Shape::TypeOperand) {
      subject = node.child(constraint.subject - node.resultCount).symbol->types;
      if (subject.variesByMode() || !subject.isConcrete())
        return false;
    } else if (!isLegal(subject)) {
      return false;
    } else if (constraint.shape != Shape::Paired) {
      return true;
    }
    TypeSet other = typesAt(node, constraint.other);
    // Integers are preferred wherever both sides could still be integers.
    return isLegal(other) && (constraint.rule != TypeRule::Smaller ||
                              (typeOf(subject).isInteger &&
                               typeOf(subject).isScalableVector == typeOf(other).isScalableVector));
  }

  const PatternContext &context_;
  Mode mode_;
  bool hasLargeNumber_ = false;
  bool hasModalType_ = false;
};

} // namespace

void checkMatcherTypes(Compilation &compilation, const Node &source, Mode mode, bool isRetyped) {
  PatternContext &context = compilation.context();
  if (!isRetyped && SafetyProof(context, mode).holdsFor(source))
    return;

  // The matcher's copy of the tree starts with no types. The finished ones are set aside in the
  // order in which it will ask for them.
  llvm::SmallVector<TypeSet, 32> finished;
  MatcherWalk().walk(source, [&](const Node &node, bool /*isRepeat*/) {
    llvm::append_range(finished, node.types());
  });
  Node &root = compilation.clone(source);
  forEachNode(root, [&](Node &node) {
    std::ranges::fill(node.types(), TypeSet());
    if (Recorder *recorder = compilation.recorder())
      recorder->add(node, {.kind = Event::Kind::Forgotten});
  });

  NodeConstraints constraints(compilation, NodeConstraints::View::Matcher);
  constraints.settle(root);
  llvm::ArrayRef<TypeSet> rest = finished;
  MatcherWalk().walk(root, [&](Node &node, bool /*isRepeat*/) {
    for (uint32_t result = 0; result < node.resultCount; ++result) {
      TypeSet tested = context.typeSets.inMode(rest.consume_front(), mode);
      if (context.typeSets.same(node.types()[result], tested) || compilation.failed())
        continue;
      compilation.narrow({&node, result}, tested,
                         {.kind = Cause::Kind::MatcherTest, .given = tested});
      constraints.settle(root);
    }
  });
}

} // namespace tdlens
