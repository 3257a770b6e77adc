#include "core/explain/warnings/warnings.h"

#include "core/explain/warnings/record_checks.h"

namespace tdlens {
namespace {

void inspectTrees(PatternSet &set, const WrittenPattern &pattern,
                  llvm::ArrayRef<const RivalIndex *> indices, Findings &findings) {
  if (pattern.isBroken)
    return;
  Inspection inspection(set, pattern, findings);
  checkDropped(inspection);
  checkImmediateArguments(inspection);
  checkComplexOperands(inspection);
  checkArbitraryTypes(inspection);
  checkShadowed(inspection, indices);
}

Findings inspectPattern(PatternSet &set, const WrittenPattern &pattern,
                        llvm::ArrayRef<const RivalIndex *> indices) {
  Findings findings;
  inspectTrees(set, pattern, indices, findings);
  PredicateCheck(set.context().catalog).check(*pattern.record, findings);
  return findings;
}

} // namespace

Findings inspectAlone(PatternSet &set, const WrittenPattern &pattern) {
  return inspectPattern(set, pattern, {});
}

Warnings::Warnings(Backend &backend, uint32_t settledCount)
    : backend_(backend), set_(backend.patterns()), settledCount_(settledCount),
      settledIndex_(set_, 0, set_.positionOf(settledCount)) {}

RivalIndex Warnings::indexAdded() const {
  return {set_, set_.positionOf(settledCount_), set_.patterns().size()};
}

Findings Warnings::inspect(uint32_t firstIndex, uint32_t endIndex,
                           llvm::ArrayRef<const RivalIndex *> indices) {
  Catalog &catalog = backend_.catalog();
  PredicateCheck predicates(catalog);
  Findings findings;
  for (uint32_t index = firstIndex; index < endIndex; ++index) {
    const Record &record = *catalog.records().defs()[index];
    if (catalog.is(index, Role::ValueType))
      checkValueType(set_.context(), record, findings);
    if (!catalog.is(index, Role::Pattern) && !catalog.is(index, Role::Instruction))
      continue;
    if (const WrittenPattern *pattern = set_.find(record)) {
      inspectTrees(set_, *pattern, indices, findings);
      predicates.check(record, findings);
    }
    findings.remarks.clear();
    if (findings.warnings.size() > limits::warningCount) {
      // It borrows a warning's code, since `limit-reached` would fail a target that compiles.
      findings.warnings.push_back({findings.warnings.back().code,
                                   record.span(),
                                   "there are more than " +
                                       counted(limits::warningCount, "warning") +
                                       " about patterns; those after this record are left out",
                                   {}});
      break;
    }
  }
  return findings;
}

Findings Warnings::inspectAdded() {
  RivalIndex addedIndex = indexAdded();
  std::array<const RivalIndex *, 2> indices{&settledIndex_, &addedIndex};
  Findings findings = inspect(settledCount_, backend_.catalog().recordCount(), indices);

  // A new pattern may also put an old one out of work.
  llvm::SmallVector<uint32_t> rivals;
  for (const WrittenPattern *pattern : set_.patterns().drop_front(set_.positionOf(settledCount_)))
    for (const Form &form : pattern->forms)
      settledIndex_.findRivals(set_, form, rivals);
  llvm::sort(rivals);
  rivals.erase(llvm::unique(rivals), rivals.end());
  for (uint32_t position : rivals) {
    Findings before;
    Inspection alone(set_, *set_.patterns()[position], before);
    checkShadowed(alone, &settledIndex_);
    Inspection together(set_, *set_.patterns()[position], findings);
    if (before.warnings.empty())
      checkShadowed(together, indices);
  }
  return findings;
}

std::vector<Diagnostic> Warnings::merge(llvm::ArrayRef<Diagnostic> first,
                                        llvm::ArrayRef<Diagnostic> second) const {
  std::vector<const Diagnostic *> all;
  for (const Diagnostic &each : llvm::concat<const Diagnostic>(first, second))
    all.push_back(&each);
  return backend_.withoutRepeats(std::move(all));
}

std::vector<Diagnostic> Warnings::all() {
  if (!settled_)
    settled_ = inspect(0, settledCount_, &settledIndex_).warnings;
  return merge(*settled_, inspectAdded().warnings);
}

std::vector<Diagnostic> Warnings::added() { return merge({}, inspectAdded().warnings); }

Findings Warnings::of(const WrittenPattern &pattern) {
  RivalIndex addedIndex = indexAdded();
  return inspectPattern(set_, pattern, {&settledIndex_, &addedIndex});
}

} // namespace tdlens
