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

std::vector<const Diagnostic *> Backend::diagnostics() const {
  std::vector<const Diagnostic *> all = catalog_.reported();
  if (patterns_)
    for (const InstructionFlags::Problem &problem : patterns_->flags().problems())
      all.push_back(&problem.diagnostic);
  // One mistake in a multiclass or a loop is found again in each record that it makes.
  llvm::sort(all, precedes);
  all.erase(llvm::unique(all,
                         [](const Diagnostic *left, const Diagnostic *right) {
                           return identityOf(left) == identityOf(right);
                         }),
            all.end());
  return all;
}

void Backend::retract() {
  patterns();
  catalog_.store().rollBack();
  catalog_.store().checkpoint();
}

bool Backend::extend() {
  uint32_t firstIndex = catalog_.recordCount();
  // New records may supply what a broken target lacks.
  if (!isTargetSound_ || catalog_.hasGainedRoles())
    return false;
  catalog_.classifyNewRecords();
  return llvm::all_of(foundations,
                      [&](Role role) { return catalog_.inOrder(role, firstIndex).empty(); }) &&
         patterns().extend(firstIndex);
}

} // namespace tdlens
