#include "core/patterns/selector_checks.h"

#include "core/patterns/fragment_predicates.h"
#include "core/patterns/node_constraints.h"

#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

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

void checkPredicates(Compilation &compilation, const Node &node) {
  PatternContext &context = compilation.context();
  for (const Mark *mark = node.predicates; mark; mark = mark->earlier) {
    const Record &record = *mark->fragment->record;
    const Fault *verdict = context.predicateFaults.lookup(record);
    if (!verdict)
      verdict = &context.predicateFaults.insert(
          record, *context.catalog.store().make<Fault>(
                      checkFragmentPredicate(context.catalog, *mark->fragment)));
    compilation.inherit(*verdict, &node);
  }
}

void checkMatchableNode(Compilation &compilation, const Node &node) {
  switch (node.symbol->kind) {
  case SymbolKind::Operand:
    return compilation.fail(
        Code::BadNode, node,
        quoted(labelOf(node)) +
            " only describes an instruction's operand, and cannot be matched; " +
            "use a node such as `imm`, an `ImmLeaf` or a `ComplexPattern`");
  case SymbolKind::Parameter:
    return compilation.fail(Code::BadNode, node,
                            "`node` stands for a fragment's operand, and cannot be matched; use a "
                            "type or a register class");
  case SymbolKind::NoRegister:
  case SymbolKind::Instruction:
  case SymbolKind::Transform:
    return compilation.fail(Code::BadNode, node,
                            quoted(labelOf(node)) + " can be emitted, but not matched");
  case SymbolKind::ComplexLeaf:
    if (!node.name)
      compilation.fail(Code::BadName, node,
                       quoted(node) + " needs a name, as in " + quoted(labelOf(node) + ":$x"));
    return;
  default:
    return;
  }
}

/// Counts the machine operands that each node of a result yields.
class EmitterCheck {
public:
  explicit EmitterCheck(Compilation &compilation) : compilation_(compilation) {}

  uint32_t visit(const Node &node) {
    if (node.name)
      return node.symbol->width;
    if (node.isLeaf())
      return visitLeaf(node);
    if (node.is(SymbolKind::Instruction))
      visitInstruction(node);
    else if (node.is(SymbolKind::Transform))
      visit(node.child(0));
    else
      compilation_.fail(Code::BadResult, node,
                        quoted(node) + " cannot be emitted; in a result it needs the name of a "
                                       "node in the source");
    return 1;
  }

private:
  uint32_t visitLeaf(const Node &node) {
    Catalog &catalog = compilation_.context().catalog;
    switch (node.symbol->kind) {
    case SymbolKind::RegisterClass:
      compilation_.inherit(node.symbol->fault, &node);
      return 1;
    case SymbolKind::RegisterOperand: {
      const Record *held = RecordReader(catalog, *node.symbol->record).record("RegClass");
      return held && catalog.is(*held, Role::RegisterClass) ? 1 : 0;
    }
    case SymbolKind::Integer:
    case SymbolKind::Register:
    case SymbolKind::NoRegister:
    case SymbolKind::SubRegisterIndex:
      return 1;
    default:
      return 0;
    }
  }

  void visitInstruction(const Node &node) {
    const auto &instruction = node.symbol->as<InstructionSymbol>();
    llvm::ArrayRef<Node *> rest = node.children();
    const Node *barren = nullptr;
    for (const SignatureEntry &entry : instruction.signature.drop_front(instruction.firstInput)) {
      if (entry.isDefaulted(!rest.empty())) {
        compilation_.inherit(entry.whole->defaultFault, &node);
        continue;
      }
      for (uint64_t filled = 0; filled < std::max<size_t>(entry.parts.size(), 1);) {
        if (rest.empty())
          return failShort(node, barren);
        const Node &child = *rest.consume_front();
        uint32_t width = visit(child);
        barren = width == 0 && !barren ? &child : barren;
        filled += width;
      }
    }
    if (instruction.instruction->operandList->isVariadic)
      for (const Node *child : rest)
        visit(*child);
  }

  void failShort(const Node &node, const Node *barren) {
    if (barren)
      compilation_.fail(Code::BadResult, *barren,
                        quoted(*barren) + " yields no operand for " + quoted(labelOf(node)) +
                            (barren->name ? "" : "; it may need the name of a node in the source"));
    else
      compilation_.fail(Code::OperandCount, node,
                        "these operands do not fill all the sub-operands of " +
                            quoted(labelOf(node)));
  }

  Compilation &compilation_;
};

/// Finds, without running the matcher's inference, that it must succeed. It does if each step keeps
/// the types that the finished pattern has, since then no set can become empty. A step can lose
/// them only by starting from the legal types, by comparing sizes, or through a pointer wildcard.
class SafetyProof {
public:
  SafetyProof(const PatternContext &context, Mode mode) : context_(context), mode_(mode) {}

  bool holdsFor(const Node &root) const {
    return !findNode(root, [&](const Node &node) { return !isSafe(node); });
  }

private:
  const MachineType &typeOf(TypeSet types) const {
    return context_.target.valueTypes()[context_.typeSets.typesIn(types, mode_).front()];
  }
  bool isLegal(TypeSet types) const {
    return context_.rules.isLegal(context_.typeSets.typesIn(types, mode_).front());
  }
  /// Whether a wildcard on this operand could spread to a constraint of the operand's own.
  static bool isInert(const Node &operand) {
    return operand.childCount == 0 || operand.is(SymbolKind::ComplexPattern);
  }
  bool isPointer(TypeSet given) const {
    return given.hasOverloads() ? typeOf(given).wildcard == Wildcard::AnyPointer
                                : typeOf(given).wildcard != Wildcard::None;
  }

  bool isSafe(const Node &node) const {
    if (node.is(SymbolKind::Integer))
      return isSafeInteger(node);
    if (node.is(SymbolKind::Intrinsic))
      return isSafeIntrinsic(node);
    return !node.is(SymbolKind::Operator) ||
           llvm::all_of(node.symbol->as<OperatorSymbol>().profile.constraints,
                        [&](const TypeConstraint &each) { return isSafe(node, each); });
  }

  /// With several modes, the matcher may try the number in another mode's type.
  bool isSafeInteger(const Node &node) const {
    int64_t number = node.symbol->number;
    return isLegal(node.types()[0]) && fitsIn(number, typeOf(node.types()[0])) &&
           (context_.target.modes().size() == 1 || llvm::isInt<8>(number));
  }

  bool isSafeIntrinsic(const Node &node) const {
    for (auto [position, given] : llvm::enumerate(node.symbol->as<IntrinsicSymbol>().signature)) {
      if (given.variesByMode() || given.isUnknown())
        return false;
      if (isPointer(given) ? !isContained(node, position)
                           : given.hasOverloads() && !isLegal(typesAt(node, position)))
        return false;
    }
    return true;
  }

  bool isSafe(const Node &node, const TypeConstraint &constraint) const {
    TypeSet subject = typesAt(node, constraint.subject);
    if (constraint.rule == TypeRule::Agree) {
      if (constraint.shape == TypeConstraint::Shape::Paired || constraint.given.isUnknown())
        return true;
      if (!constraint.isPointer && constraint.given.hasOverloads())
        return false;
      bool mayBePointer = constraint.isPointer ||
                          context_.typeSets.typesIn(constraint.given, mode_).empty() ||
                          isPointer(constraint.given);
      return !mayBePointer ||
             (isContained(node, constraint.subject) && !isPaired(node, constraint.subject));
    }
    if (constraint.shape == TypeConstraint::Shape::TypeOperand)
      return false;
    if (constraint.shape != TypeConstraint::Shape::Paired)
      return isLegal(subject);
    TypeSet other = typesAt(node, constraint.other);
    if (!isLegal(subject) || !isLegal(other))
      return false;
    // Integers are preferred wherever both sides could still be integers.
    return constraint.rule != TypeRule::Smaller ||
           (typeOf(subject).isInteger &&
            typeOf(subject).isScalableVector == typeOf(other).isScalableVector);
  }

  static TypeSet typesAt(const Node &node, size_t position) {
    return position < node.resultCount ? node.types()[position]
                                       : node.child(position - node.resultCount).types()[0];
  }
  static bool isContained(const Node &node, size_t position) {
    return position >= node.resultCount && isInert(node.child(position - node.resultCount));
  }
  static bool isPaired(const Node &node, uint32_t position) {
    return llvm::any_of(node.symbol->as<OperatorSymbol>().profile.constraints,
                        [&](const TypeConstraint &each) {
                          return each.shape != TypeConstraint::Shape::Alone &&
                                 (each.subject == position || each.other == position);
                        });
  }

  const PatternContext &context_;
  Mode mode_;
};

} // namespace

void checkMatchable(Compilation &compilation, const Node &source) {
  if (source.symbol->isComplex() &&
      RecordReader(compilation.context().catalog, *source.symbol->record).list("RootNodes").empty())
    compilation.fail(Code::BadNode, source,
                     quoted(labelOf(source)) +
                         " is the whole source, so it must list the root nodes that it can match");
  MatcherWalk().walk(source, [&](const Node &node, bool isRepeat) {
    if (isRepeat)
      return;
    checkMatchableNode(compilation, node);
    checkPredicates(compilation, node);
  });
}

void checkEmittable(Compilation &compilation, const Node &result) {
  EmitterCheck(compilation).visit(result);
}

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
