// Patterns that `llvm-tblgen` accepts and then leaves out.
#include "core/explain/warnings/inspection.h"
#include "core/patterns/node_notes.h"
#include "core/patterns/variants.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

Diagnostic explainMisplacedConstant(Inspection &inspection, const Node &source) {
  const Node &constant = *findMisplacedConstant(source);
  const Node &parent = *findNode(
      source, [&](const Node &node) { return llvm::is_contained(node.children(), &constant); });
  return diagnosticAt(inspection.catalog, Code::NeverMatches, constant,
                      "this pattern is dropped: " + quoted(labelOf(parent)) +
                          " is commutative, so a constant is always its last operand; swap them");
}

Diagnostic explainUntyped(Inspection &inspection, const Node &root) {
  const Node &untyped = *findNode(root, [](const Node &node) {
    return llvm::any_of(node.types(),
                        [](TypeSet types) { return types.isUnknown() || types.isImpossible(); });
  });
  Diagnostic diagnostic = diagnosticAt(inspection.catalog, Code::PatternDropped, untyped,
                                       "this pattern is dropped: nothing gives " + quoted(untyped) +
                                           " a type; a cast would");
  if (untyped.is(SymbolKind::Instruction))
    noteResultList(inspection.catalog, diagnostic, untyped);
  return diagnostic;
}

/// The node that was the first to lose all its types in a mode. The others may only have followed.
const Node *firstEmptiedIn(const TypeSets &typeSets, llvm::ArrayRef<const Node *> roots,
                           Mode mode) {
  const Node *first = nullptr;
  uint32_t earliest = UINT32_MAX;
  for (const Node *root : roots)
    forEachNode(*root, [&](const Node &node) {
      for (const Event *event = node.history; event; event = event->earlier) {
        if (event->kind == Event::Kind::Narrowed && event->time < earliest &&
            (typeSets.emptyModes(event->after) & maskOf(mode)) != 0) {
          first = &node;
          earliest = event->time;
        }
      }
    });
  return first;
}

Diagnostic explainLackOfModes(Inspection &inspection, const Node &source) {
  const HardwareModes &modes = inspection.context.target.modes();
  llvm::MapVector<const Node *, std::vector<std::string>> losses;
  for (Mode mode = 0; mode < modes.size(); ++mode)
    if (const Node *node = firstEmptiedIn(inspection.context.typeSets,
                                          {&source, inspection.recorded().result}, mode))
      losses[node].push_back(quoted(modes.name(mode)));

  Diagnostic diagnostic = diagnosticAt(
      inspection.catalog, Code::PatternDropped, losses.empty() ? source : *losses.front().first,
      "this pattern is dropped: no hardware mode suits all its types");
  for (const auto &[node, names] : losses) {
    noteNode(inspection.catalog, diagnostic, *node,
             "no type fits " + quoted(*node) + " in " + llvm::join(names, ", "));
    for (const Event *event = node->history; event; event = event->earlier)
      if (event->kind == Event::Kind::Cast)
        inspection.catalog.note(diagnostic, event->path, "this cast narrows it");
  }
  return diagnostic;
}

} // namespace

void checkDropped(Inspection &inspection) {
  llvm::ArrayRef<Form> forms = inspection.pattern.forms;
  if (forms.empty() || forms.front().drop == Drop::NoResult ||
      llvm::any_of(forms, [](const Form &form) { return form.drop == Drop::None; }))
    return;
  const Node &source = inspection.recordedSource(forms.front());
  switch (forms.front().drop) {
  case Drop::MisplacedConstant:
    return inspection.warn(explainMisplacedConstant(inspection, source));
  case Drop::UntypedSource:
    return inspection.warn(explainUntyped(inspection, source));
  case Drop::UntypedResult:
    return inspection.warn(explainUntyped(inspection, *inspection.recorded().result));
  default:
    return inspection.warn(explainLackOfModes(inspection, source));
  }
}

} // namespace tdlens
