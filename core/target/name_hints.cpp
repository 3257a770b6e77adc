#include "core/target/name_hints.h"

#include "core/records/hints.h"

namespace tdlens {

void suggestName(Diagnostic &diagnostic, llvm::StringRef written, llvm::ArrayRef<KnownName> known) {
  llvm::SmallVector<const KnownName *> spare;
  for (const KnownName &each : known)
    if (each.isSpare &&
        llvm::none_of(spare, [&](const KnownName *seen) { return seen->name == each.name; }))
      spare.push_back(&each);

  auto nearestAmong = [&](bool areSpare) {
    NearestName nearest(written);
    for (const KnownName &each : known)
      if (each.isSpare == areSpare)
        nearest.consider(each.name.string());
    return nearest.best();
  };
  llvm::StringRef meant = spare.size() == 1 ? spare.front()->name.string() : nearestAmong(true);
  if (meant.empty())
    meant = nearestAmong(false);
  if (!meant.empty())
    diagnostic.message += "; did you mean " + quoted("$" + meant) + "?";

  constexpr size_t mostNotes = 3;
  for (const KnownName *each : llvm::ArrayRef(spare).take_front(mostNotes)) {
    diagnostic.note(each->trail.front(), quotedName(each->name) + " has no counterpart either");
    noteTrail(diagnostic, each->trail);
  }
}

} // namespace tdlens
