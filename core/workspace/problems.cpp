// The methods of `Workspace` that gather diagnostics.
#include "core/workspace/combines/problems.h"
#include "core/explain/cast_fixes.h"
#include "core/explain/echoes.h"
#include "core/workspace/neon/problems.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

struct TargetPresence {
  explicit TargetPresence(Workspace::State &state) {
    const RecordTable &records = state.description.records();
    auto definesAny = [&](const Class *base) {
      return base && llvm::any_of(llvm::reverse(records.defs()),
                                  [&](const Record *record) { return record->isA(base); });
    };
    isPresent =
        definesAny(records.findClass("Target")) && definesAny(records.findClass("RegisterClass"));
  }

  bool isPresent;
};

void offerCasts(Backend &backend, std::vector<Diagnostic> &diagnostics) {
  // Each search compiles patterns many times over.
  constexpr size_t mostSearches = 20;
  size_t searchCount = 0;
  for (Diagnostic &each : diagnostics) {
    if (each.code != Code::AmbiguousType || !each.record || searchCount++ >= mostSearches)
      continue;
    PatternSet &set = backend.patterns();
    if (const WrittenPattern *pattern = set.find(*backend.catalog().records().defs()[*each.record]))
      each.fixes = findCastFixes(set, *pattern);
  }
}

} // namespace

bool Workspace::State::hasTarget() { return derived<TargetPresence>().isPresent; }

std::vector<Diagnostic> Workspace::State::backendDiagnostics() {
  if (!builtBackend())
    return {};
  std::vector<Diagnostic> all = withoutEchoes(builtBackend()->diagnostics());
  offerCasts(*builtBackend(), all);
  return all;
}

std::vector<Diagnostic> Workspace::State::withoutEchoes(std::vector<Diagnostic> all) {
  if (all.empty() || !(isTargetDemanded || hasTarget()))
    return {};
  removeEchoes(description, builtBackend()->catalog(), builtBackend()->target(), all);
  return all;
}

Warnings &Workspace::State::warnings() {
  patterns();
  std::unique_ptr<Warnings> &kept = rebuilt ? rebuiltWarnings : settledWarnings;
  if (!kept)
    kept = std::make_unique<Warnings>(backend(), description.settledDefCount());
  return *kept;
}

void Workspace::State::addFindings(const Findings &findings, reply::PatternDetail &detail) {
  for (const Diagnostic &warning : withoutEchoes(findings.warnings))
    detail.diagnostics.push_back(replyFor(description.sources(), warning));
  for (const std::string &remark : findings.remarks)
    detail.marks.push_back({reply::MarkKind::Remark, remark});
}

void Workspace::check() {
  state_->isChecked = true;
  if (state_->hasTarget())
    state_->patterns();
}

std::vector<reply::Diagnostic> Workspace::diagnostics() {
  State &state = *state_;
  std::vector<reply::Diagnostic> result;
  auto add = [&](llvm::ArrayRef<Diagnostic> diagnostics) {
    for (const Diagnostic &diagnostic : diagnostics)
      result.push_back(replyFor(state.description.sources(), diagnostic));
  };
  add(state.description.diagnostics().all());
  add(state.backendDiagnostics());
  if (state.isChecked && state.builtBackend())
    add(state.withoutEchoes(state.warnings().all()));
  if (state.isChecked) {
    add(combineDiagnostics(state));
    add(neonDiagnostics(state));
  }
  return result;
}

} // namespace tdlens
