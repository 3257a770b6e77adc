#include "core/patterns/ambiguities.h"

#include "core/patterns/conflicts.h"
#include "core/patterns/node_notes.h"

#include "llvm/ADT/SetVector.h"

namespace tdlens {
namespace {

/// The types that some constraint named for a result, or for one that it drew on.
llvm::DenseSet<ValueTypeId> namedTypes(const TypeSets &typeSets, Slot slot) {
  llvm::DenseSet<ValueTypeId> named;
  llvm::SetVector<std::pair<const Event *, uint32_t>> histories;
  histories.insert({slot.node->history, slot.result});
  for (size_t next = 0; next < histories.size(); ++next) {
    auto [event, result] = histories[next];
    for (; event; event = event->earlier) {
      if (event->kind != Event::Kind::Narrowed || event->slot.result != result)
        continue;
      if (event->related)
        histories.insert({event->related, event->cause.other.result});
      if (!event->cause.given.isUnknown())
        for (const TypesInMode &entry : typeSets.entries(event->cause.given))
          named.insert_range(entry.types);
    }
  }
  return named;
}

/// A type that no constraint named is there only because some register class makes it legal.
void noteLegalTypes(const PatternContext &context, Slot slot, Diagnostic &diagnostic) {
  constexpr size_t mostNotes = 6;
  llvm::DenseSet<ValueTypeId> accounted = namedTypes(context.typeSets, slot);
  size_t noteCount = 0;
  // The latest class is the likeliest to be what made a pattern ambiguous.
  for (const RegisterClass &holder : llvm::reverse(context.target.registerClasses())) {
    for (auto [index, modal] : llvm::enumerate(holder.types)) {
      for (auto [mode, type] : modal) {
        if (!llvm::is_contained(context.typeSets.typesIn(slot.types(), mode), type) ||
            !accounted.insert(type).second || noteCount++ >= mostNotes)
          continue;
        context.catalog.note(diagnostic,
                             RecordReader(context.catalog, *holder.record).path("RegTypes", index),
                             context.target.valueTypes()[type].name.str() +
                                 " is possible because " + quoted(*holder.record) + " holds it");
      }
    }
  }
}

} // namespace

Diagnostic explainAmbiguity(const Compilation &compilation, Slot slot) {
  const PatternContext &context = compilation.context();
  Diagnostic diagnostic =
      diagnosticAt(context.catalog, Code::AmbiguousType, *slot.node,
                   quoted(slot) + " could be " + context.typeSets.describe(slot.types()) +
                       "; a cast would decide");
  explainTypes(compilation, slot, diagnostic);
  noteLegalTypes(context, slot, diagnostic);
  return diagnostic;
}

} // namespace tdlens
