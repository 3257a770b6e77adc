#include "core/patterns/node_constraints.h"

#include "core/patterns/conflicts.h"
#include "core/patterns/node_notes.h"

#include "llvm/Support/MathExtras.h"

namespace tdlens {
namespace {

using Kind = Cause::Kind;

/// The result at a position of a type profile. Its node is null if there are too few operands.
Slot slotAt(Node &node, uint32_t position) {
  if (position < node.resultCount)
    return {&node, position};
  position -= node.resultCount;
  return {position < node.childCount ? node.children()[position] : nullptr, 0};
}

/// How many operands a pattern passes to an instruction that uses all its defaults, and each of
/// whose other operands is filled as `node` fills it.
size_t countExpectedOperands(const Node &node, const InstructionSymbol &instruction) {
  size_t count = 0;
  for (const SignatureEntry &entry : instruction.signature.drop_front(instruction.firstInput)) {
    bool hasMore = count < node.childCount;
    if (entry.isDefaulted(hasMore))
      continue;
    bool isWhole = hasMore && node.child(count).symbol->width >= entry.parts.size();
    count += isWhole ? 1 : std::max<size_t>(entry.parts.size(), 1);
  }
  return count;
}

} // namespace

bool fitsIn(int64_t number, const MachineType &type) {
  constexpr uint64_t widest = 64;
  return type.wildcard == Wildcard::IntegerPointer || type.bits >= widest ||
         llvm::isIntN(type.bits, number) || llvm::isUIntN(type.bits, number);
}

void NodeConstraints::sweep(Node &root) {
  visit(root);
  compilation_.spend(std::exchange(visitCount_, 0));
}

void NodeConstraints::settle(Node &root) {
  uint32_t changesBefore = 0;
  do {
    changesBefore = compilation_.changeCount();
    sweep(root);
  } while (compilation_.changeCount() != changesBefore && !compilation_.failed());
}

inline void NodeConstraints::visit(Node &node) {
  ++visitCount_;
  switch (node.symbol->kind) {
  case SymbolKind::Integer:
    return visitInteger(node);
  case SymbolKind::Operator:
    return visitOperator(node);
  case SymbolKind::Intrinsic:
    return visitIntrinsic(node);
  case SymbolKind::Instruction:
    return visitInstruction(node);
  case SymbolKind::Variable:
    return;
  case SymbolKind::BadLeaf:
    return visitOther(node);
  default:
    return node.isLeaf() ? visitLeaf(node) : visitOther(node);
  }
}

void NodeConstraints::visitChildren(Node &node) {
  for (Node *child : node.children())
    visit(*child);
}

inline void NodeConstraints::visitLeaf(Node &node) {
  const Symbol &symbol = *node.symbol;
  TypeSet given = symbol.typesIfUnnamed;
  if (node.name || given.isUnknown()) {
    if (view_ == View::Whole || symbol.is(SymbolKind::SubRegisterIndex) ||
        symbol.is(SymbolKind::ConditionCode) || symbol.is(SymbolKind::PointerClass))
      given = symbol.types;
    else
      given = {};
    compilation_.inherit(symbol.fault, &node);
  }
  compilation_.require({&node, 0}, {.kind = Kind::OwnType, .given = given});
}

void NodeConstraints::visitInteger(Node &node) {
  Slot slot{&node, 0};
  compilation_.narrow(slot, rules_.apply(TypeRule::Integer, slot.types()).first,
                      {.kind = Kind::Literal});
  int64_t number = node.symbol->number;
  if (!slot.types().isConcrete() || number == 0)
    return;
  const PatternContext &context = compilation_.context();
  for (const TypesInMode &entry : context.typeSets.entries(slot.types())) {
    const MachineType &type = context.target.valueTypes()[entry.types.front()];
    if (fitsIn(number, type) || type.bits >= context.catalog.dialect().uncheckedLiteralBits)
      continue;
    compilation_.fail([&] {
      Diagnostic diagnostic{Code::LiteralTooWide,
                            compilation_.locate(node),
                            quoted(node) + " does not fit in " + type.name.str(),
                            {}};
      explainTypes(compilation_, slot, diagnostic);
      return diagnostic;
    });
  }
}

bool NodeConstraints::hasOperandCount(const Node &node, size_t expected) {
  if (node.childCount == expected) [[likely]]
    return true;
  compilation_.fail(Code::OperandCount, node,
                    quoted(labelOf(node)) + " takes " + counted(expected, "operand") + ", given " +
                        llvm::Twine(node.childCount),
                    [&](Diagnostic &diagnostic) {
                      noteOperandList(compilation_.context().catalog, diagnostic, node);
                    });
  return false;
}

void NodeConstraints::visitOperator(Node &node) {
  const TypeProfile &profile = node.symbol->as<OperatorSymbol>().profile;
  if (profile.operandCount >= 0 && !hasOperandCount(node, profile.operandCount))
    return;
  visitCount_ += profile.constraints.size();
  sawBitconvert_ |= node.is(Builtin::Bitconvert);
  visitChildren(node);
  for (uint32_t index = 0; index < profile.constraints.size(); ++index)
    applyConstraint(node, index, profile.constraints[index]);
}

inline void NodeConstraints::applyConstraint(Node &node, uint32_t index,
                                             const TypeConstraint &constraint) {
  using Shape = TypeConstraint::Shape;
  bool hasOther = constraint.shape == Shape::Paired || constraint.shape == Shape::TypeOperand;
  Slot subject = slotAt(node, constraint.subject);
  Slot other = hasOther ? slotAt(node, constraint.other) : subject;
  if (!subject.node || !other.node) [[unlikely]] {
    compilation_.fail(Code::OperandCount, node,
                      "the type profile of " + quoted(labelOf(node)) + " constrains position " +
                          llvm::Twine(static_cast<int32_t>(subject.node ? constraint.other
                                                                        : constraint.subject)) +
                          ", but it has " + counted(node.resultCount, "result") + " and " +
                          counted(node.childCount, "operand"));
    return;
  }
  if (!compilation_.has(subject) || !compilation_.has(other))
    return;
  // Most constraints ask for agreement, and by the second sweep most have it.
  if (TypeSet types = subject.types(); constraint.rule == TypeRule::Agree &&
                                       types == (hasOther ? other.types() : constraint.given) &&
                                       !types.isImpossible() && !types.hasOverloads())
    return;

  Cause cause{.kind = Kind::Profile, .owner = &node, .index = index, .given = constraint.given};
  switch (constraint.shape) {
  case Shape::Alone:
    if (constraint.rule == TypeRule::Agree)
      return compilation_.require(subject, cause);
    return compilation_.narrow(subject, rules_.apply(constraint.rule, subject.types()).first,
                               cause);
  case Shape::Paired:
    if (constraint.rule != TypeRule::Agree)
      return applyRelation(constraint.rule, subject, other, cause);
    cause.other = other;
    return compilation_.unify(subject, cause);
  case Shape::GivenFirst:
    return applyToGiven(constraint.rule, subject, cause);
  case Shape::TypeOperand:
    if (!subject.node->is(SymbolKind::ValueType))
      return compilation_.fail(Code::BadNode, *subject.node,
                               quoted(labelOf(node)) + " needs a value type here, such as `i8`");
    compilation_.inherit(subject.node->symbol->fault, subject.node);
    cause.given = subject.node->symbol->types;
    return applyToGiven(constraint.rule, other, cause);
  }
}

/// `cause.part` says which side of the relation is being narrowed.
void NodeConstraints::applyRelation(TypeRule rule, Slot first, Slot second, Cause cause) {
  TypeRules::Outcome outcome = rules_.apply(rule, first.types(), second.types());
  if (first == second)
    outcome.first = outcome.second = rules_.agree(outcome.first, outcome.second);
  cause.other = second;
  if (outcome.isIncomparable)
    return failIncomparable(first, cause);
  compilation_.narrow(first, outcome.first, cause);
  cause.other = first;
  cause.part = 1;
  compilation_.narrow(second, outcome.second, cause);
}

void NodeConstraints::applyToGiven(TypeRule rule, Slot slot, Cause cause) {
  TypeRules::Outcome outcome = rules_.apply(rule, cause.given, slot.types());
  cause.part = 1;
  if (outcome.isIncomparable)
    return failIncomparable(slot, cause);
  compilation_.narrow(slot, outcome.first.isImpossible() ? outcome.first : outcome.second, cause);
}

/// This is an error even where a type may be impossible, and even if it holds in only one mode.
void NodeConstraints::failIncomparable(Slot slot, const Cause &cause) {
  compilation_.allowsImpossible = false;
  compilation_.narrow(slot, compilation_.context().typeSets.uniform({}), cause);
}

void NodeConstraints::visitIntrinsic(Node &node) {
  llvm::ArrayRef<TypeSet> signature = node.symbol->as<IntrinsicSymbol>().signature;
  auto require = [&](Slot slot, uint32_t index) {
    compilation_.require(slot, {.kind = Kind::IntrinsicSignature,
                                .owner = &node,
                                .index = index,
                                .given = signature[index]});
  };
  uint32_t index = 0;
  for (; index < node.resultCount; ++index)
    require({&node, index}, index);
  if (!hasOperandCount(node, signature.size() - node.resultCount))
    return;
  for (Node *child : node.children()) {
    visit(*child);
    require({child, 0}, index++);
  }
}

inline void NodeConstraints::applyOperand(Slot slot, const Node &owner,
                                          const OperandSymbol &operand, uint32_t index,
                                          uint32_t part) {
  if (operand.types.isUnknown() || operand.fault) [[unlikely]] {
    compilation_.inherit(operand.fault, &owner);
    if (operand.isTypeless)
      compilation_.fail(Code::OperandMismatch, *slot.node,
                        "no pattern can fill this operand of " + quoted(labelOf(owner)) + ": " +
                            quoted(*operand.record) + " has no type");
    return;
  }
  compilation_.require(slot, {.kind = Kind::InstructionOperand,
                              .owner = &owner,
                              .index = index,
                              .part = part,
                              .given = operand.types});
}

void NodeConstraints::visitInstruction(Node &node) {
  const auto &instruction = node.symbol->as<InstructionSymbol>();
  uint32_t outputCount =
      std::min(instruction.instruction->operandList->outputCount, instruction.firstInput);
  if (outputCount + (instruction.implicitResult.isUnknown() ? 0 : 1) > node.resultCount)
    return compilation_.fail(Code::BadResult, node,
                             quoted(labelOf(node)) +
                                 " has an output with a default, so it can be emitted only if it "
                                 "has a pattern of its own that leaves that output alone");
  for (uint32_t index = 0; index < outputCount; ++index)
    applyOperand({&node, index}, node, *instruction.signature[index].whole, index);
  if (!instruction.implicitResult.isUnknown())
    compilation_.require(
        {&node, outputCount},
        {.kind = Kind::ImplicitDef, .owner = &node, .given = instruction.implicitResult});

  if (node.is(Builtin::InsertSubRegister) && node.childCount != 0)
    compilation_.unify({&node, 0},
                       {.kind = Kind::Insertion, .owner = &node, .other = {&node.child(0), 0}});
  else if (node.is(Builtin::RegisterSequence))
    checkRegisterSequence(node);
  applyOperands(node, instruction);
  visitChildren(node);
}

void NodeConstraints::applyOperands(Node &node, const InstructionSymbol &instruction) {
  llvm::ArrayRef<Node *> rest = node.children();
  bool isShort = false;
  for (uint32_t index = instruction.firstInput; index < instruction.signature.size(); ++index) {
    const SignatureEntry &entry = instruction.signature[index];
    if (entry.isDefaulted(!rest.empty()))
      continue;
    // An operand with parts is filled by one node that is as wide, or else by one node for each.
    bool isWhole = rest.empty() || rest.front()->symbol->width >= entry.parts.size();
    isShort = rest.size() < (isWhole ? 1 : entry.parts.size());
    if (isShort)
      break;
    if (isWhole)
      applyOperand({rest.consume_front(), 0}, node, *entry.whole, index);
    else
      for (uint32_t part = 0; part < entry.parts.size(); ++part)
        applyOperand({rest.consume_front(), 0}, node, *entry.parts[part], index, part + 1);
  }
  if (isShort || (!rest.empty() && !instruction.instruction->operandList->isVariadic))
    hasOperandCount(node, countExpectedOperands(node, instruction));
}

void NodeConstraints::checkRegisterSequence(const Node &node) {
  if (node.childCount < 3 || node.childCount % 2 == 0)
    return compilation_.fail(Code::OperandCount, node,
                             "`REG_SEQUENCE` takes a register class and then pairs of a value and "
                             "a sub-register index, given " +
                                 counted(node.childCount, "operand"));
  if (!node.child(0).is(SymbolKind::RegisterClass))
    compilation_.fail(Code::BadNode, node.child(0), "`REG_SEQUENCE` needs a register class here");
  for (size_t index = 2; index < node.childCount; index += 2)
    if (!node.child(index).is(SymbolKind::SubRegisterIndex))
      compilation_.fail(Code::BadNode, node.child(index),
                        "`REG_SEQUENCE` needs a sub-register index here");
}

void NodeConstraints::visitOther(Node &node) {
  if (node.is(SymbolKind::ComplexPattern)) {
    if (view_ == View::Whole)
      compilation_.require({&node, 0}, {.kind = Kind::OwnType, .given = node.symbol->types});
    visitChildren(node);
  } else if (node.is(SymbolKind::Transform)) {
    if (hasOperandCount(node, 1))
      visitChildren(node);
  } else if (node.is(SymbolKind::Set)) {
    compilation_.fail(Code::BadSet, node,
                      "`set` belongs at the top of an instruction's own pattern; a `Pat` matches "
                      "just the value");
  } else if (node.is(SymbolKind::Clobbers)) {
    compilation_.fail(Code::BadSet, node,
                      "`implicit` belongs in an instruction's own pattern, after what is matched");
  } else {
    compilation_.fail(Code::BadNode, node, quoted(labelOf(node)) + " cannot be an operand here");
  }
}

} // namespace tdlens
