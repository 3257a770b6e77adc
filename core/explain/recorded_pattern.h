// One pattern, compiled again so that questions can be asked about it.
#pragma once

#include "core/patterns/pattern_set.h"

namespace tdlens {

/// A source and its result, with their nodes numbered through both, parents first.
class NumberedTrees {
public:
  NumberedTrees(const Node &source, const Node *result);

  /// By id. A node that the trees share is here once for each place that it has.
  llvm::ArrayRef<const Node *> nodes() const { return nodes_; }
  /// The node that an event happened to, or the one that took its place.
  std::optional<uint32_t> idOf(const Event *history) const;

private:
  std::vector<const Node *> nodes_;
  llvm::DenseMap<const Event *, uint32_t> ids_;
};

class RecordedPattern {
public:
  RecordedPattern(PatternSet &set, const WrittenPattern &pattern);

  PatternSet &set() const { return set_; }
  PatternContext &context() const { return set_.context(); }
  const WrittenPattern &pattern() const { return pattern_; }
  const Recorder &recorder() const { return recording_->recorder; }
  /// Null if it has none, or if it could not be read.
  const Node *result() const { return recording_->compiled.result; }
  /// Alternatives, then variants.
  llvm::ArrayRef<Form> allForms() const { return recording_->compiled.forms; }
  /// The pattern that makes one of those needless, or null.
  const WrittenPattern *coverOf(const Form &form) const;
  /// Those that nothing covers. Callers know a form by its position here.
  llvm::ArrayRef<const Form *> forms() const { return forms_; }

  /// Null unless it is broken.
  const Diagnostic *error() const;
  /// The node that the error is about, or null if that is not in these trees.
  const Node *faultIn(const NumberedTrees &trees) const;

private:
  PatternSet &set_;
  const WrittenPattern &pattern_;
  std::unique_ptr<Recording> recording_;
  std::vector<const Form *> forms_;
};

/// One mode's types. In a mode where its form exists, a result always has some entry.
llvm::ArrayRef<ValueTypeId> typesShown(const TypeSets &typeSets, TypeSet set, Mode mode,
                                       ModeMask liveModes);

} // namespace tdlens
