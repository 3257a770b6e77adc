#include "core/patterns/conflicts.h"

#include "llvm/ADT/SetVector.h"

namespace tdlens {
namespace {

using Kind = Cause::Kind;

const TypeConstraint &constraintOf(const Cause &cause) {
  return cause.owner->symbol->as<OperatorSymbol>().profile.constraints[cause.index];
}

const InstructionOperand &operandOf(const Cause &cause) {
  const Instruction &instruction = *cause.owner->symbol->as<InstructionSymbol>().instruction;
  return instruction.operandList->operands[cause.index];
}

/// Where `slot` stands under the node whose constraint is acting, as in "operand 2 of `sra`".
std::string describePlace(Slot slot, const Cause &cause) {
  if (!cause.owner || cause.owner == slot.node)
    return "";
  std::string owner = " of " + quoted(labelOf(*cause.owner));
  if (cause.kind == Kind::InstructionOperand)
    return "operand " + quotedName(operandOf(cause).name) + owner;
  llvm::ArrayRef<Node *> children = cause.owner->children();
  size_t position = llvm::find(children, slot.node) - children.begin();
  return position < children.size() ? "operand " + std::to_string(position + 1) + owner : "";
}

bool isOwnResult(Slot slot, const Cause &cause) {
  return cause.owner == slot.node && slot.node->resultCount == 1;
}

class Explanation {
public:
  Explanation(const Compilation &compilation, Slot subject)
      : compilation_(compilation), context_(compilation.context()), subject_(subject) {}

  /// Takes in the narrowings of one result, and those of the results that they drew on.
  void gather(const Event *history, uint32_t result) {
    llvm::SmallVector<std::pair<const Event *, uint32_t>> pending{{history, result}};
    while (!pending.empty()) {
      auto [event, wanted] = pending.pop_back_val();
      for (; event; event = event->earlier) {
        isInMatcher_ |= event->kind == Event::Kind::Forgotten;
        if (event->kind == Event::Kind::Forgotten)
          break;
        if (event->kind != Event::Kind::Narrowed || event->slot.result != wanted)
          continue;
        if (!narrowings_.insert(event))
          break;
        pending.emplace_back(event->related, event->cause.other.result);
      }
    }
  }

  /// The narrowing that found no legal type of the family that it asks for, if there is one.
  const Event *findLackOfTypes() const {
    for (const Event *event : narrowings_)
      if (event->before.isUnknown() && event->after.isImpossible() && !event->cause.other.node &&
          event->cause.given.isUnknown())
        return event;
    return nullptr;
  }

  void addNotes(Diagnostic &diagnostic) {
    constexpr size_t mostNotes = 8;
    // Those nearest to the subject were gathered first.
    std::vector<std::pair<uint32_t, Note>> notes;
    for (const Event *event : narrowings_) {
      std::string words = describe(*event);
      if (words.empty() ||
          llvm::any_of(notes, [&](const auto &earlier) { return earlier.second.message == words; }))
        continue;
      notes.emplace_back(event->time, Note{locate(*event), std::move(words)});
      if (notes.size() == mostNotes)
        break;
    }
    if (isInMatcher_)
      diagnostic.note(diagnostic.span, "the matcher types a source again without its casts and "
                                       "classes, starting from the legal types");
    llvm::sort(notes, llvm::less_first());
    for (auto &[time, note] : notes)
      diagnostic.notes.push_back(std::move(note));
  }

private:
  Span locate(const Event &event) const {
    const Cause &cause = event.cause;
    // An operator's constraints are mostly in the library; its use is what the reader wrote.
    if (cause.kind != Kind::Profile && cause.kind != Kind::IntrinsicSignature)
      if (std::optional<ValuePath> path = sourceOf(context_, event))
        return context_.catalog.locate(*path);
    return compilation_.locate(cause.owner ? *cause.owner : *event.slot.node);
  }

  std::string name(const Event &event) const {
    if (isOwnResult(event.slot, event.cause))
      return "its result";
    bool isSubject = event.slot == subject_ ||
                     (subject_.node->name && event.slot.node->name == subject_.node->name);
    return isSubject ? "it" : quoted(event.slot);
  }

  /// Empty for a narrowing that only passes on what another one said.
  std::string describe(const Event &event) const {
    const Cause &cause = event.cause;
    std::string who = name(event);
    std::string given = context_.typeSets.describe(cause.given);
    std::string owner = cause.owner ? quoted(labelOf(*cause.owner)) : "";
    switch (cause.kind) {
    case Kind::Cast:
      return "this cast makes " + who + " " + given;
    case Kind::OwnType:
      return quoted(labelOf(*event.slot.node)) +
             (event.slot.node->name ? " makes " + who + " " : " has the type ") + given;
    case Kind::Literal:
      return quoted(event.slot) + " must " + describeStart(event, "be an integer");
    case Kind::Profile:
      return owner + " needs " + who + " to " + describeConstraint(event);
    case Kind::IntrinsicSignature:
      return owner + " needs " + who + " to be " + given;
    case Kind::InstructionOperand:
      return describeOperand(cause) + ", which is " + given;
    case Kind::ImplicitDef:
      return "the first implicit def of " + owner + " is a result, of type " + given;
    case Kind::Insertion:
      return owner + " yields the type of its first operand";
    case Kind::SameRoot:
      return "the source and the result must have the same type";
    case Kind::ArbitraryChoice:
      return "nothing decides the type of " + quoted(event.slot) + ", so it is taken to be " +
             context_.typeSets.describe(event.after);
    case Kind::MatcherTest:
      return "the finished pattern makes " + who + " " + given;
    case Kind::FragmentUse:
    case Kind::SameName:
      break;
    }
    return "";
  }

  static std::string describeOperand(const Cause &cause) {
    const InstructionOperand &operand = operandOf(cause);
    if (cause.part == 0)
      return quotedName(operand.name) + " is declared as " + quoted(*operand.record);
    return "part " + std::to_string(cause.part) + " of " + quotedName(operand.name) +
           " is declared as " + quoted(operand.parts.dagArguments()[cause.part - 1]);
  }

  /// A result of which nothing was known is limited to the types of the target's register classes.
  std::string describeStart(const Event &event, const std::string &demand) const {
    if (!event.before.isUnknown())
      return demand;
    return demand + ", for which the register classes offer " +
           context_.typeSets.describe(event.after);
  }

  std::string describeConstraint(const Event &event) const {
    const TypeConstraint &constraint = constraintOf(event.cause);
    const Slot &partner = event.cause.other;
    std::string other = context_.typeSets.describe(event.cause.given);
    if (partner.node)
      other = isOwnResult(partner, event.cause) ? "its result" : quoted(partner);
    bool isFirst = event.cause.part == 0;
    switch (constraint.rule) {
    case TypeRule::Integer:
      return describeStart(event, "be an integer");
    case TypeRule::Float:
      return describeStart(event, "be floating-point");
    case TypeRule::Vector:
      return describeStart(event, "be a vector");
    case TypeRule::Smaller:
      return describeStart(event, (isFirst ? "be narrower than " : "be wider than ") + other);
    case TypeRule::ElementOf:
      return describeStart(event, (isFirst ? "be an element of " : "be a vector of ") + other);
    case TypeRule::SubvectorOf:
      return describeStart(
          event, (isFirst ? "be a part of the vector " : "be a longer vector than ") + other);
    case TypeRule::SameLanes:
      return describeStart(event, "have as many elements as " + other);
    case TypeRule::SameSize:
      return describeStart(event, "have the size of " + other);
    default:
      if (constraint.isPointer)
        return "be a pointer";
      return (partner.node ? "have the type of " : "be ") + other;
    }
  }

  const Compilation &compilation_;
  const PatternContext &context_;
  Slot subject_;
  llvm::SetVector<const Event *> narrowings_;
  bool isInMatcher_ = false;
};

Diagnostic explainLackOfTypes(const Compilation &compilation, const Event &lack) {
  const PatternContext &context = compilation.context();
  TypeRule rule =
      lack.cause.kind == Kind::Profile ? constraintOf(lack.cause).rule : TypeRule::Integer;
  std::string family = rule == TypeRule::Float    ? "a floating-point"
                       : rule == TypeRule::Vector ? "a vector"
                                                  : "an integer";
  RecordReader firstClass(context.catalog, *context.target.registerClasses().front().record);
  return {Code::TypeConflict,
          context.catalog.locate(firstClass.path("RegTypes")),
          "no register class has " + family + " type, but some fragments need one",
          {{compilation.record().span(), quoted(compilation.record()) + " is one of them"}}};
}

std::optional<ValuePath> sourceOfOwnType(Catalog &catalog, const Symbol &symbol) {
  if (!symbol.record)
    return std::nullopt;
  RecordReader reader(catalog, *symbol.record);
  if (symbol.isComplex())
    return reader.path("Ty");
  switch (symbol.kind) {
  case SymbolKind::RegisterClass:
    return reader.path("RegTypes");
  case SymbolKind::RegisterClassByMode:
    return reader.path("Objects");
  case SymbolKind::RegisterOperand:
    return reader.path("RegClass");
  case SymbolKind::Operand:
    return reader.path("Type");
  default:
    return std::nullopt;
  }
}

} // namespace

std::string quoted(Slot slot) {
  if (slot.node->resultCount <= 1)
    return quoted(*slot.node);
  return "result " + std::to_string(slot.result + 1) + " of " + quoted(*slot.node);
}

std::optional<ValuePath> sourceOf(const PatternContext &context, const Event &narrowing) {
  const Cause &cause = narrowing.cause;
  auto owner = [&] { return RecordReader(context.catalog, *cause.owner->symbol->record); };
  auto then = [&](const ValuePath &path, llvm::StringRef field, uint32_t element) {
    return path.then(PathStep::field(context.catalog.records().findName(field)))
        .then(PathStep::element(element));
  };
  switch (cause.kind) {
  case Kind::Cast:
    for (const Event *event = &narrowing; event; event = event->earlier)
      if (event->kind == Event::Kind::Cast)
        return event->path;
    return std::nullopt;
  case Kind::OwnType:
    if (!narrowing.slot.node->name && narrowing.slot.node->symbol->standsForItself())
      return std::nullopt;
    return sourceOfOwnType(context.catalog, *narrowing.slot.node->symbol);
  case Kind::Profile:
    return then(owner().path("TypeProfile"), "Constraints", cause.index);
  case Kind::IntrinsicSignature:
    if (cause.index < cause.owner->resultCount)
      return owner().path("RetTypes", cause.index);
    return owner().path("ParamTypes", cause.index - cause.owner->resultCount);
  case Kind::InstructionOperand:
    return context.instructions.pathOf(*cause.owner->symbol->record, operandOf(cause));
  case Kind::ImplicitDef:
    return owner().path("Defs", 0);
  default:
    return std::nullopt;
  }
}

Diagnostic explainConflict(const Compilation &compilation, Slot slot, const Cause &last) {
  // Hundreds of the library's own fragments fail on a target that has no integer type.
  if (compilation.fragment) {
    Explanation explanation(compilation, slot);
    explanation.gather(slot.node->history, slot.result);
    if (const Event *lack = explanation.findLackOfTypes())
      return explainLackOfTypes(compilation, *lack);
  }

  std::string place = describePlace(slot, last);
  Diagnostic diagnostic{Code::TypeConflict,
                        compilation.locate(*slot.node),
                        "no type fits " + quoted(slot) + (place.empty() ? "" : ", " + place),
                        {}};
  explainTypes(compilation, slot, diagnostic);
  return diagnostic;
}

void explainTypes(const Compilation &compilation, Slot slot, Diagnostic &diagnostic) {
  Explanation explanation(compilation, slot);
  explanation.gather(slot.node->history, slot.result);
  explanation.addNotes(diagnostic);
}

} // namespace tdlens
