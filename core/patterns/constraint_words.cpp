#include "core/patterns/constraint_words.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

using Kind = Cause::Kind;

/// The node whose constraint it is, as the pattern knows it.
const Node &ownerOf(const Narrowing &narrowing) {
  const Node *owner = narrowing.cause().owner;
  return owner == narrowing.event->slot.node ? *narrowing.slot().node : *owner;
}

std::string quotedOwner(const Narrowing &narrowing) {
  return quoted(writtenLabelOf(ownerOf(narrowing)));
}

bool hasOneAlternative(const Symbol &fragment) {
  const FragmentBody *body = fragment.as<FragmentSymbol>().body;
  return body && body->alternatives.size() == 1;
}

/// The fragment that a narrowing happened in, or empty.
std::string fragmentAround(const Narrowing &narrowing) {
  return narrowing.use ? "the fragment " + quoted(labelOf(*narrowing.use->slot.node)) : "";
}

const char *wordsFor(Wildcard wildcard) {
  switch (wildcard) {
  case Wildcard::AnyPointer:
    return "a pointer";
  case Wildcard::AnyInteger:
    return "any legal integer type";
  case Wildcard::AnyFloat:
    return "any legal floating-point type";
  case Wildcard::AnyVector:
    return "any legal vector type";
  default:
    return "any legal type";
  }
}

std::string ownTypeAgent(const Node &node) {
  std::string label = quoted(labelOf(node));
  if (node.symbol->isComplex())
    return "the complex pattern " + label;
  switch (node.symbol->kind) {
  case SymbolKind::RegisterClass:
  case SymbolKind::RegisterClassByMode:
  case SymbolKind::PointerClass:
    return "the register class " + label;
  case SymbolKind::RegisterOperand:
    return "the register operand " + label;
  case SymbolKind::Register:
    return "the register " + label;
  case SymbolKind::Operand:
    return "the operand type " + label;
  case SymbolKind::SubRegisterIndex:
    return "the sub-register index " + label;
  case SymbolKind::ConditionCode:
    return "the condition code " + label;
  default:
    return "the written type " + label;
  }
}

/// What a constraint asks of one of its two sides. `other` is the other side: a node or some types.
std::string demandOn(const TypeConstraint &constraint, bool isFirst, const std::string &other,
                     bool otherIsNode) {
  switch (constraint.rule) {
  case TypeRule::Integer:
    return "be an integer";
  case TypeRule::Float:
    return "be floating-point";
  case TypeRule::Vector:
    return "be a vector";
  case TypeRule::Smaller:
    return (isFirst ? "be narrower than " : "be wider than ") + other;
  case TypeRule::ElementOf:
    if (isFirst)
      return "have the element type of " + other;
    return (otherIsNode ? "be a vector whose elements are like " : "be a vector of ") + other;
  case TypeRule::SubvectorOf:
    return (isFirst ? "be a shorter vector than " : "be a longer vector than ") + other +
           ", with the same elements";
  case TypeRule::SameLanes:
    return "have as many elements as " + other;
  case TypeRule::SameSize:
    return "have as many bits as " + other;
  default:
    if (constraint.isPointer)
      return "be a pointer";
    return (otherIsNode ? "have the same type as " : "be ") + other;
  }
}

} // namespace

std::string writtenLabelOf(const Node &node) {
  const Node *written = &node;
  for (const Event *event = node.history; event && event->kind != Event::Kind::Written;) {
    bool isUse = event->kind == Event::Kind::Inlined && event->isRoot && event->related;
    if (isUse && !hasOneAlternative(*event->related->slot.node->symbol))
      break;
    event = isUse ? event->related : event->earlier;
    written = isUse ? event->slot.node : written;
  }
  // `Class<arguments>` says more than the `anonymous_N` that it became.
  const Record *record = written->symbol->record;
  return record && record->instance() ? record->instance().type()->text() + "<…>"
                                      : labelOf(*written);
}

std::string quoted(Slot slot) {
  const Node &node = *slot.node;
  std::string name =
      node.name && node.childCount == 0 ? quotedName(node.name) : quoted(writtenLabelOf(node));
  return node.resultCount <= 1 ? name : "result " + std::to_string(slot.result + 1) + " of " + name;
}

std::string joinWithAnd(llvm::ArrayRef<std::string> parts) {
  if (parts.size() <= 1)
    return parts.empty() ? "" : parts.front();
  return llvm::join(parts.drop_back(), ", ") + " and " + parts.back();
}

std::string ConstraintWords::typesOf(TypeSet set) const {
  TypeSets &typeSets = context_.typeSets;
  if (set.hasOverloads() && set.isConcrete())
    return wordsFor(context_.target.valueTypes()[typeSets.typesIn(set, 0).front()].wildcard);
  if (!mode_ || !typeSets.canonical(set).variesByMode())
    return typeSets.describe(set);
  std::string mode = quoted(context_.target.modes().name(*mode_));
  if (listedTypes(typeSets, set, *mode_).empty())
    return typeSets.describe(set) + ", and nothing in " + mode;
  return typeSets.describe(typeSets.inMode(set, *mode_)) + " in " + mode;
}

std::string ConstraintWords::listOf(llvm::ArrayRef<ValueTypeId> types) const {
  constexpr size_t mostNamed = 4;
  const ValueTypes &valueTypes = context_.target.valueTypes();
  llvm::SmallVector<std::string> scalars;
  llvm::SmallVector<std::string> vectors;
  for (ValueTypeId type : types)
    (valueTypes[type].isVector ? vectors : scalars).push_back(valueTypes[type].name.str());
  if (scalars.size() > mostNamed)
    return counted(types.size(), "type");
  if (types.size() > mostNamed && vectors.size() > 1)
    vectors = {counted(vectors.size(), "vector type")};
  scalars.append(vectors);
  return joinWithAnd(scalars);
}

std::string ConstraintWords::name(Slot slot, const Narrowing &narrowing) const {
  if (narrowing.cause().owner && slot.node == &ownerOf(narrowing) && !narrowing.isLegalStart)
    return slot.node->resultCount == 1 ? "its result"
                                       : "its result " + std::to_string(slot.result + 1);
  bool isSubject = subject_.node && slot.node->resultCount == 1 &&
                   (slot.node == subject_.node ||
                    (subject_.node->name && slot.node->name == subject_.node->name));
  return isSubject ? "it" : quoted(slot);
}

std::string ConstraintWords::demandOf(const Narrowing &narrowing) const {
  const Cause &cause = narrowing.cause();
  std::string who = name(narrowing.slot(), narrowing);
  if (narrowing.isLegalStart)
    return who + " needs a legal type, which is one that some register class holds: " +
           typesOf(narrowing.after);
  switch (cause.kind) {
  case Kind::Cast:
    return (narrowing.use ? fragmentAround(narrowing) : "this cast") + " makes " + who + " " +
           typesOf(cause.given);
  case Kind::OwnType:
    return ownTypeDemand(narrowing);
  case Kind::Literal:
    return who + " is a number, so its type is an integer";
  case Kind::Profile:
    return quotedOwner(narrowing) + " needs " + who + " to " + profileDemand(narrowing);
  case Kind::IntrinsicSignature:
    return "the signature of " + quotedOwner(narrowing) + " makes " + who + " " +
           typesOf(cause.given);
  case Kind::InstructionOperand:
    return operandDemand(narrowing);
  case Kind::ImplicitDef: {
    const Instruction &instruction = *cause.owner->symbol->as<InstructionSymbol>().instruction;
    return "the first register in the `Defs` of " + quotedOwner(narrowing) +
           " counts as a result, and " + quoted(*instruction.firstImplicitDef) + " is " +
           typesOf(cause.given);
  }
  case Kind::Insertion:
    return quotedOwner(narrowing) + " yields the type of its first operand, " +
           quoted(Slot{&cause.owner->child(0), 0});
  case Kind::FragmentUse:
    return "the fragment " + quoted(labelOf(*cause.other.node)) +
           " has the type of the node that it stands for";
  case Kind::SameName:
    return sameNameDemand(narrowing);
  case Kind::SameRoot:
    return "a pattern's source and result have the same type, so " + who + " has the type of " +
           quoted(cause.other);
  case Kind::ArbitraryChoice:
    return "nothing decides whether " + who + " is " + typesOf(narrowing.event->before) +
           ", so the lowest-numbered type is taken";
  case Kind::MatcherTest:
    return "the finished pattern makes " + who + " " + typesOf(cause.given);
  }
  return "";
}

std::string ConstraintWords::ownTypeDemand(const Narrowing &narrowing) const {
  const Node &node = *narrowing.slot().node;
  std::string types = typesOf(narrowing.cause().given);
  std::string agent = ownTypeAgent(node);
  if (!node.name && node.symbol->standsForItself())
    return quoted(labelOf(node)) + " has no name, so it is not a value but stands for " +
           (node.is(SymbolKind::ValueType) ? "the type itself" : "the class's number") +
           ", which counts as " + types;
  if (node.is(SymbolKind::Register))
    return agent + " is in classes that hold " + types;
  if (node.symbol->isComplex())
    return agent + " matches " + types;
  if (!node.name)
    return agent + " is " + types;
  std::string who = name(narrowing.slot(), narrowing);
  if (node.is(SymbolKind::ValueType))
    return who + " is written as " + quoted(labelOf(node)) +
           (types == labelOf(node) ? "" : ", which is " + types);
  if (node.symbol->isRegisterValue() || node.is(SymbolKind::RegisterClassByMode))
    return who + " is in " + agent + ", which holds " + types;
  return who + " has " + agent + ", which is " + types;
}

std::string ConstraintWords::operandDemand(const Narrowing &narrowing) const {
  const Cause &cause = narrowing.cause();
  const InstructionOperand &operand = operandOf(cause);
  std::string place = quotedName(operand.name);
  std::string declared = quoted(*operand.record);
  if (cause.part != 0) {
    place = "part " + std::to_string(cause.part) + " of " + place;
    declared = quoted(operand.parts.dagArguments()[cause.part - 1]);
  }
  std::string declaration = " is declared as " + declared + ", which is " + typesOf(cause.given);
  if (narrowing.event->slot.node == cause.owner)
    return "the output " + place + " of " + quotedOwner(narrowing) + declaration;
  std::string who = name(narrowing.slot(), narrowing);
  if (who == "it" || who == place)
    return "operand " + place + " of " + quotedOwner(narrowing) + declaration;
  return who + " fills " + place + " of " + quotedOwner(narrowing) + ", and that" + declaration;
}

std::string ConstraintWords::sameNameDemand(const Narrowing &narrowing) const {
  const Node &node = *narrowing.event->slot.node;
  const Node &other = *narrowing.cause().other.node;
  if (node.name != other.name)
    return quoted(labelOf(node)) + " sets " + quoted(other) + ", and so has its type";
  const Node &tree = node.childCount != 0 ? node : other;
  if (tree.childCount != 0)
    return quotedName(node.name) + " is the name of " + quoted(writtenLabelOf(tree)) +
           ", so they have one type";
  return quotedName(node.name) + " has the same type wherever it is used";
}

std::string ConstraintWords::profileDemand(const Narrowing &narrowing) const {
  const Cause &cause = narrowing.cause();
  std::string other = cause.other.node ? name(cause.other, narrowing) : typesOf(cause.given);
  return demandOn(constraintOf(cause), cause.part == 0, other, cause.other.node != nullptr);
}

std::string ConstraintWords::statementOf(const TypeConstraint &constraint,
                                         const TypeProfile &profile) const {
  auto position = [&](uint32_t index) -> std::string {
    if (index >= profile.resultCount)
      return "operand " + std::to_string(index - profile.resultCount + 1);
    return profile.resultCount == 1 ? "the result" : "result " + std::to_string(index + 1);
  };
  using Shape = TypeConstraint::Shape;
  bool namesType = constraint.shape == Shape::TypeOperand;
  bool hasOtherNode = namesType || constraint.shape == Shape::Paired;
  std::string other = hasOtherNode                   ? position(constraint.other)
                      : constraint.given.isUnknown() ? ""
                                                     : typesOf(constraint.given);
  return (namesType ? "the type named by " : "") + position(constraint.subject) + " must " +
         demandOn(constraint, constraint.shape != Shape::GivenFirst, other, hasOtherNode);
}

std::string ConstraintWords::sentenceFor(const Narrowing &narrowing,
                                         llvm::ArrayRef<ValueTypeId> removed, TypeSet left) const {
  std::string sentence = demandOf(narrowing);
  if (narrowing.isLegalStart)
    return sentence;
  const Cause &cause = narrowing.cause();
  bool isPointer = cause.kind == Kind::Profile && constraintOf(cause).isPointer;
  bool isStated = ruleOf(cause) == TypeRule::Agree && !cause.other.node && !isPointer &&
                  context_.typeSets.same(narrowing.after, cause.given);
  if (removed.empty())
    return isStated ? sentence : sentence + "; that leaves " + typesOf(left);
  if (narrowing.before.isUnknown() && ruleOf(cause) == TypeRule::Agree && !left.isImpossible())
    return sentence +
           (isStated ? "; that removes every other type" : "; that leaves only " + typesOf(left));
  return sentence + "; that removes " + listOf(removed) +
         (isStated ? "" : ", leaving " + typesOf(left));
}

std::string ConstraintWords::agentOf(const Narrowing &narrowing) {
  if (narrowing.isLegalStart)
    return "the target's legal types";
  switch (narrowing.cause().kind) {
  case Kind::Cast:
    return narrowing.use ? fragmentAround(narrowing) : "the cast on " + quoted(narrowing.slot());
  case Kind::OwnType:
    return ownTypeAgent(*narrowing.slot().node);
  case Kind::Literal:
    return "the number " + quoted(narrowing.slot());
  case Kind::Profile:
    return "the type profile of " + quoted(labelOf(*narrowing.cause().owner));
  case Kind::IntrinsicSignature:
    return "the signature of " + quotedOwner(narrowing);
  case Kind::InstructionOperand:
  case Kind::Insertion:
    return "the operands of " + quotedOwner(narrowing);
  case Kind::ImplicitDef:
    return "the `Defs` of " + quotedOwner(narrowing);
  case Kind::ArbitraryChoice:
    return "an arbitrary choice";
  default:
    return "";
  }
}

} // namespace tdlens
