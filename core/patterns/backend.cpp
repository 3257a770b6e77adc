#include "core/patterns/backend.h"

namespace tdlens {
namespace {

/// Records in these roles bear on the legal types, or on how things are numbered.
constexpr std::array foundations = {
    Role::Target,           Role::ValueType,      Role::HardwareMode,  Role::ByMode,
    Role::Register,         Role::RegisterTuples, Role::RegisterClass, Role::RegisterCategory,
    Role::SubRegisterIndex, Role::Intrinsic,
};

auto identityOf(const Diagnostic *diagnostic) {
  return std::tie(diagnostic->span.begin, diagnostic->span.end, diagnostic->code,
                  diagnostic->message);
}

bool precedes(const Diagnostic *left, const Diagnostic *right) {
  if (identityOf(left) != identityOf(right))
    return identityOf(left) < identityOf(right);
  return std::ranges::lexicographical_compare(
      left->notes, right->notes, [](const Note &one, const Note &other) {
        return std::tie(one.span.begin, one.message) < std::tie(other.span.begin, other.message);
      });
}

} // namespace

PatternSet &Backend::patterns(const PatternProgress &onProgress) {
  if (!patterns_)
    patterns_.emplace(catalog_, target_, onProgress);
  return *patterns_;
}

std::vector<Diagnostic> Backend::diagnostics() const {
  std::vector<const Diagnostic *> all = catalog_.reported();
  if (patterns_)
    for (const InstructionFlags::Problem &problem : patterns_->flags().problems())
      all.push_back(&problem.diagnostic);
  llvm::sort(all, precedes);

  // One mistake in a class or a loop is found again in each record that it makes. It is reported
  // once, and the last note of each repeat says where else it arose.
  constexpr size_t mostNotes = 12;
  std::vector<Diagnostic> merged;
  for (const Diagnostic *diagnostic : all) {
    if (merged.empty() || identityOf(&merged.back()) != identityOf(diagnostic)) {
      merged.push_back(*diagnostic);
      continue;
    }
    std::vector<Note> &notes = merged.back().notes;
    if (!diagnostic->notes.empty() && diagnostic->notes.back().message == instanceNote &&
        notes.size() < mostNotes && llvm::none_of(notes, [&](const Note &note) {
          return note.span == diagnostic->notes.back().span;
        }))
      notes.push_back(diagnostic->notes.back());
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
