// Nodes that do not do what they seem to.
#include "core/explain/warnings/inspection.h"
#include "core/patterns/node_notes.h"

namespace tdlens {
namespace {

bool isLive(const Form &form) { return form.drop == Drop::None && !form.isVariant; }

/// An operand of an intrinsic that asks for the wrong kind of constant.
struct WrongConstant {
  const Node *call = nullptr;
  size_t operand = 0;
  /// Where its `ImmArg` is among the intrinsic's properties, if it has one.
  std::optional<size_t> property;
};

std::optional<size_t> findImmArg(Catalog &catalog, const Record &intrinsic, size_t operand) {
  for (auto [index, each] :
       llvm::enumerate(RecordReader(catalog, intrinsic).records("IntrProperties")))
    // Position 0 is the result.
    if (catalog.isA(*each.asRecord(), "ImmArg") &&
        std::cmp_equal(RecordReader(catalog, *each.asRecord()).integer("ArgNo"), operand + 1))
      return index;
  return std::nullopt;
}

WrongConstant findWrongConstant(Catalog &catalog, const Node &source) {
  WrongConstant found;
  found.call = findNode(source, [&](const Node &node) {
    if (!node.is(SymbolKind::Intrinsic))
      return false;
    for (auto [index, child] : llvm::enumerate(node.children())) {
      bool isTargetConstant =
          child->is(Builtin::TargetLeaf) && child->symbol->record->name() == "timm";
      if (!isTargetConstant && !child->is(Builtin::Immediate))
        continue;
      found.operand = index;
      found.property = findImmArg(catalog, *node.symbol->record, index);
      if (found.property.has_value() != isTargetConstant)
        return true;
    }
    return false;
  });
  return found;
}

/// A node under a complex pattern, and a fragment whose predicate it carries.
struct UncheckedPredicate {
  const Node *complex = nullptr;
  const Node *operand = nullptr;
  const Record *fragment = nullptr;
};

UncheckedPredicate findUncheckedPredicate(const Node &source,
                                          llvm::function_ref<bool(const Record &)> counts) {
  UncheckedPredicate found;
  found.complex = findNode(source, [&](const Node &node) {
    if (!node.is(SymbolKind::ComplexPattern))
      return false;
    found.operand = findNode(node, [&](const Node &inner) {
      for (const Mark *mark = inner.predicates; mark && &inner != &node; mark = mark->earlier)
        if (found.fragment = mark->fragment->record; counts(*found.fragment))
          return true;
      return false;
    });
    return found.operand != nullptr;
  });
  return found;
}

std::string describe(const UncheckedPredicate &found) {
  return "the predicate of " + quoted(*found.fragment) + " is never checked: the operands of " +
         quoted(labelOf(*found.complex)) +
         " are what its C++ function returns, and are not matched";
}

/// Whether one type in place of the other gives the value another meaning. An integer for a float
/// or a vector for another of its size is only how a target says "the bits of this register".
bool isMisleading(const MachineType &chosen, const MachineType &meant) {
  if (chosen.isVector || meant.isVector)
    return chosen.isFloat && meant.isFloat && chosen.lanes == meant.lanes;
  return chosen.isFloat == meant.isFloat;
}

/// Whether an instruction works within one register class, and is given a value of this type there.
bool isGiven(const PatternContext &context, const Node &node, ValueTypeId type, Mode mode) {
  const auto &instruction = node.symbol->as<InstructionSymbol>();
  if (instruction.firstInput == 0)
    return false;
  const OperandSymbol *result = instruction.signature.front().whole;
  for (auto [entry, child] :
       llvm::zip(instruction.signature.drop_front(instruction.firstInput), node.children()))
    if (entry.whole == result && result->types.isAmbiguous() && child->resultCount != 0 &&
        llvm::is_contained(context.typeSets.typesIn(child->types()[0], mode), type))
      return true;
  return false;
}

/// The type that the source has and that an arbitrary choice passed over, if the source lacks the
/// chosen one.
std::optional<ValueTypeId> findPassedOver(const PatternContext &context, const Form &form,
                                          const ArbitraryChoice &choice) {
  const TypeSets &typeSets = context.typeSets;
  Mode mode = llvm::countr_zero(form.copies);
  auto isInSource = [&](ValueTypeId type) {
    return findNode(*form.source, [&](const Node &node) {
      return llvm::any_of(node.types(), [&](TypeSet types) {
        return llvm::is_contained(typeSets.typesIn(types, mode), type);
      });
    });
  };
  llvm::ArrayRef<ValueTypeId> chosen = typeSets.typesIn(choice.chosen, mode);
  if (chosen.empty() || isInSource(chosen.front()))
    return std::nullopt;
  for (ValueTypeId type : typeSets.typesIn(choice.among, mode))
    if (isMisleading(context.target.valueTypes()[chosen.front()],
                     context.target.valueTypes()[type]) &&
        isInSource(type))
      return type;
  return std::nullopt;
}

} // namespace

void checkImmediateArguments(Inspection &inspection) {
  Catalog &catalog = inspection.catalog;
  auto live = llvm::make_filter_range(inspection.pattern.forms, isLive);
  if (live.empty() || !llvm::all_of(live, [&](const Form &form) {
        return findWrongConstant(catalog, *form.source).call;
      }))
    return;

  auto [call, position, property] =
      findWrongConstant(catalog, inspection.recordedSource(*live.begin()));
  std::string operand = "operand " + std::to_string(position + 1) + " of " + quoted(labelOf(*call));
  // A target's own lowering may still make the call anew, with a target constant.
  if (!property)
    return inspection.remark(operand + " has no `ImmArg`, so a call passes an ordinary constant, "
                                       "which `timm` does not match");
  Diagnostic diagnostic = diagnosticAt(
      catalog, Code::NeverMatches, call->child(position),
      "this never matches: " + operand +
          " is a target constant, which `imm` does not match; use `timm` or a `TImmLeaf`");
  catalog.note(diagnostic,
               RecordReader(catalog, *call->symbol->record).path("IntrProperties", *property),
               "`ImmArg` makes it a target constant");
  inspection.warn(std::move(diagnostic));
}

void checkComplexOperands(Inspection &inspection) {
  // An `Operand` that is an `ImmLeaf` too is written there to give the type.
  auto isOnlyFragment = [&](const Record &record) {
    return !inspection.catalog.is(record, Role::Operand);
  };
  for (const Form &form : llvm::make_filter_range(inspection.pattern.forms, isLive)) {
    UncheckedPredicate any =
        findUncheckedPredicate(*form.source, [](const Record &) { return true; });
    if (!any.complex)
      continue;
    if (!findUncheckedPredicate(*form.source, isOnlyFragment).complex)
      return inspection.remark(describe(any));
    UncheckedPredicate found =
        findUncheckedPredicate(inspection.recordedSource(form), isOnlyFragment);
    return inspection.warn(diagnosticAt(inspection.catalog, Code::UncheckedPredicate,
                                        *found.operand, describe(found)));
  }
}

void checkArbitraryTypes(Inspection &inspection) {
  const PatternContext &context = inspection.context;
  auto live = llvm::make_filter_range(inspection.pattern.forms, isLive);
  if (live.empty())
    return;
  for (auto [index, choice] : llvm::enumerate(inspection.pattern.choices)) {
    std::optional<ValueTypeId> meant = findPassedOver(context, *live.begin(), choice);
    if (!meant)
      continue;
    const Node &node = *inspection.recorded().choices[index].node;
    const MachineType &type = context.target.valueTypes()[*meant];
    // Nothing reads an extra result of the root, and integers of other widths are often meant.
    if (&node == inspection.recorded().result ||
        (!type.isFloat && !isGiven(context, node, *meant, llvm::countr_zero(live.begin()->copies))))
      continue;
    Diagnostic diagnostic = diagnosticAt(
        inspection.catalog, Code::ArbitraryType, node,
        "nothing decides the type of " + quoted(node) + ", so it is taken to be " +
            context.typeSets.describe(choice.chosen) + ", though the pattern is about " +
            type.name.str() + "; a cast would decide");
    for (const SignatureEntry &entry :
         node.symbol->as<InstructionSymbol>().signature.take_front(node.resultCount)) {
      RecordReader operand(inspection.catalog, *entry.whole->record);
      const Record *holder = operand.optional("RegClass").asRecord();
      RecordReader types(inspection.catalog, holder ? *holder : operand.subject());
      if (entry.whole->types.isAmbiguous() && types.optional("RegTypes"))
        inspection.catalog.note(diagnostic, types.path("RegTypes"),
                                quoted(types.subject()) + " holds " +
                                    context.typeSets.describe(entry.whole->types));
    }
    return inspection.warn(std::move(diagnostic));
  }
}

} // namespace tdlens
