// The small core: the same code, linked with only what a playground of patterns asks. It traps at a
// description that it could not check in full, and the playground then takes the whole core.
#include "core/neon/definition.h"
#include "core/workspace/combines/problems.h"
#include "core/workspace/language/queries.h"
#include "core/workspace/neon/problems.h"
#include "core/workspace/state.h"
#include "wasm/bindings.h"

namespace tdlens {
namespace {

std::vector<Diagnostic> noneWithout(const Class *base) {
  if (base)
    __builtin_trap();
  return {};
}

} // namespace

// The linker takes these in place of the core's own, and so leaves out all that those call.

std::vector<Diagnostic> combineDiagnostics(Workspace::State &state) {
  return noneWithout(state.description.records().findClass("GICombine"));
}

std::vector<Diagnostic> addedCombineDiagnostics(Workspace::State &state) {
  return combineDiagnostics(state);
}

SettledCombineDiagnostics::SettledCombineDiagnostics(Workspace::State &state)
    : all(combineDiagnostics(state)) {}

std::vector<Diagnostic> neonDiagnostics(Workspace::State &state) {
  return noneWithout(neon::findDefinitionClass(state.description.records()));
}

EMSCRIPTEN_BINDINGS(tdlens) {
  using Self = Workspace;
  auto visit = bindings::bindWorkspace();
  TDLENS_QUERY(check);
  TDLENS_QUERY(diagnostics);
  TDLENS_QUERY(summary);
  TDLENS_QUERY(setScratch);
  TDLENS_QUERY(listPatterns);
  TDLENS_QUERY(patternsAt);
  TDLENS_QUERY(pattern);
  TDLENS_QUERY(why);
  TDLENS_QUERY(whyNot);
  TDLENS_QUERY(replay);
  TDLENS_QUERY(stage);
  LanguageQueries::forEachQuery(visit);
}

} // namespace tdlens
