#include "core/target/name_hints.h"

#include "core/records/hints.h"

namespace tdlens {

void suggestName(const Catalog &catalog, Diagnostic &diagnostic, llvm::StringRef written,
                 llvm::ArrayRef<KnownName> known) {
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
  if (!meant.empty()) {
    diagnostic.message += "; did you mean " + quoted("$" + meant) + "?";
    // A name that `!dag` or a constraint takes from a string is not at the end of the text.
    Span text = diagnostic.span;
    if (catalog.sources().textOf(text).ends_with(("$" + written).str()))
      diagnostic.fixes.push_back({"write " + quoted("$" + meant),
                                  {text.end - 1 - static_cast<uint32_t>(written.size()), text.end},
                                  ("$" + meant).str()});
  }

  constexpr size_t mostNotes = 3;
  for (const KnownName *each : llvm::ArrayRef(spare).take_front(mostNotes)) {
    diagnostic.note(each->trail.front(), quotedName(each->name) + " has no counterpart either");
    noteTrail(diagnostic, each->trail);
  }
}

} // namespace tdlens
