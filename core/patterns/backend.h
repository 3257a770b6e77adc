// The target and the patterns that a table of records describes.
#pragma once

#include "core/patterns/pattern_set.h"

#include <memory>
#include <optional>

namespace tdlens {

struct ClassTable;

class Backend {
public:
  /// Builds the target. `start` is where to report what the input as a whole lacks.
  Backend(RecordTable &records, const SourceSet &sources, Span start)
      : catalog_(records, sources, start), target_(catalog_),
        isTargetSound_(catalog_.reported().empty()) {}

  Catalog &catalog() { return catalog_; }
  const Target &target() const { return target_; }
  /// They are compiled on the first call.
  PatternSet &patterns(const PatternProgress &onProgress = {});
  /// The register classes, with those that are synthesised. It is made on the first call, outlasts
  /// `retract`, and is empty if the target has errors.
  const ClassTable &classTable();

  /// Those of the stages that have run, in order of place, and each only once.
  std::vector<Diagnostic> diagnostics() const;
  /// Sorts by place. One mistake in a class or a loop is found again in each record that it makes;
  /// it is kept once, with notes on where else it arose.
  std::vector<Diagnostic> withoutRepeats(std::vector<const Diagnostic *> all) const;

  /// Forgets the records that `extend` took in. It must be called before they are destroyed, and
  /// before the first are added. Nothing may be asked until `extend` has succeeded.
  void retract();
  /// Takes in the records that have been added. It returns false if they could change the types of
  /// the earlier ones, and then the caller needs a new `Backend`.
  bool extend(PatternSet::Company company = PatternSet::Company::AllPatterns);

private:
  Catalog catalog_;
  Target target_;
  bool isTargetSound_;
  std::optional<PatternSet> patterns_;
  std::shared_ptr<const ClassTable> classTable_;
};

} // namespace tdlens
