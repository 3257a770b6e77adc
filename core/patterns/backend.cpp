#include "core/patterns/backend.h"

#include "core/target/tables/class_table.h"

namespace tdlens {
namespace {

/// Records in these roles bear on the legal types, or on how things are numbered.
constexpr std::array foundations = {
    Role::Target,           Role::ValueType,      Role::HardwareMode,  Role::ByMode,
    Role::Register,         Role::RegisterTuples, Role::RegisterClass, Role::RegisterCategory,
    Role::SubRegisterIndex, Role::Intrinsic,
};

auto placeAndKindOf(const Diagnostic &diagnostic) {
  return std::tie(diagnostic.span.begin, diagnostic.span.end, diagnostic.code);
}

bool precedes(const Diagnostic *left, const Diagnostic *right) {
  if (placeAndKindOf(*left) != placeAndKindOf(*right))
    return placeAndKindOf(*left) < placeAndKindOf(*right);
  return std::tie(left->record, left->message) < std::tie(right->record, right->message);
}

/// Whether two diagnostics are one mistake, found in two records that share their text.
bool isRepeat(const Diagnostic &first, const Diagnostic &later) {
  return placeAndKindOf(first) == placeAndKindOf(later) &&
         (first.message == later.message ||
          (first.record != later.record && !first.instance.empty() && !later.instance.empty()));
}

} // namespace

PatternSet &Backend::patterns(const PatternProgress &onProgress) {
  if (!patterns_)
    patterns_.emplace(catalog_, target_, onProgress);
  return *patterns_;
}

const ClassTable &Backend::classTable() {
  if (!classTable_)
    classTable_ = std::make_shared<ClassTable>(isTargetSound_ ? makeClassTable(catalog_, target_)
                                                              : ClassTable());
  return *classTable_;
}

std::vector<Diagnostic> Backend::diagnostics() const {
  std::vector<const Diagnostic *> all = catalog_.reported();
  if (patterns_)
    for (const InstructionFlags::Problem &problem : patterns_->flags().problems())
      all.push_back(&problem.diagnostic);
  return withoutRepeats(std::move(all));
}

std::vector<Diagnostic> Backend::withoutRepeats(std::vector<const Diagnostic *> all) const {
  constexpr size_t mostNotes = 12;
  llvm::stable_sort(all, precedes);
  std::vector<Diagnostic> merged;
  for (const Diagnostic *diagnostic : all) {
    if (merged.empty() || !isRepeat(merged.back(), *diagnostic)) {
      merged.push_back(*diagnostic);
      continue;
    }
    std::vector<Note> &notes = merged.back().instance;
    if (diagnostic->instance.empty() || !diagnostic->record || notes.size() >= mostNotes)
      continue;
    Span outermost = diagnostic->instance.back().span;
    if (!(outermost && isInLibrary(catalog_.sources(), outermost)) &&
        llvm::none_of(notes, [&](const Note &note) { return note.span == outermost; }))
      notes.push_back({outermost, "it also arises in " +
                                      quoted(*catalog_.records().defs()[*diagnostic->record])});
  }
  return merged;
}

void Backend::retract() {
  patterns();
  catalog_.store().rollBack();
  catalog_.store().checkpoint();
}

bool Backend::extend(PatternSet::Company company) {
  uint32_t firstIndex = catalog_.recordCount();
  // New records may supply what a broken target lacks.
  if (!isTargetSound_ || catalog_.hasGainedRoles())
    return false;
  catalog_.classifyNewRecords();
  return llvm::all_of(foundations,
                      [&](Role role) { return catalog_.inOrder(role, firstIndex).empty(); }) &&
         patterns().extend(firstIndex, company);
}

} // namespace tdlens
