// What compiles but is wrong. None of it is looked for unless someone asks.
#pragma once

#include "core/explain/warnings/rivals.h"
#include "core/patterns/backend.h"

namespace tdlens {

/// What can be told from one pattern without the others.
Findings inspectAlone(PatternSet &set, const WrittenPattern &pattern);

/// The first `settledCount` records never change, so what they have is found only once. The rest
/// are looked at afresh on each call.
class Warnings {
public:
  Warnings(Backend &backend, uint32_t settledCount);

  /// In order of place, and each only once.
  std::vector<Diagnostic> all();
  /// Those that the records after the settled ones bring.
  std::vector<Diagnostic> added();
  Findings of(const WrittenPattern &pattern);

private:
  RivalIndex indexAdded() const;
  Findings inspect(uint32_t firstIndex, uint32_t endIndex,
                   llvm::ArrayRef<const RivalIndex *> indices);
  Findings inspectAdded();
  std::vector<Diagnostic> merge(llvm::ArrayRef<Diagnostic> first,
                                llvm::ArrayRef<Diagnostic> second) const;

  Backend &backend_;
  PatternSet &set_;
  uint32_t settledCount_;
  RivalIndex settledIndex_;
  std::optional<std::vector<Diagnostic>> settled_;
};

} // namespace tdlens
