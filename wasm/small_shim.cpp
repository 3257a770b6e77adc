// The small core: the same code, linked with only what a playground of patterns asks. It takes the
// description's own combine rules to be sound. It traps at any other text that it could not check
// in full, and the playground then takes the whole core.
#include "core/neon/library.h"
#include "core/workspace/combines/problems.h"
#include "core/workspace/language/queries.h"
#include "core/workspace/neon/problems.h"
#include "core/workspace/state.h"
#include "wasm/bindings.h"

namespace tdlens {

// The linker takes these three in place of the core's own, and so leaves out all that those call.

std::vector<Diagnostic> addedCombineDiagnostics(Workspace::State &state) {
  const RecordTable &records = state.description.records();
  const Class *base = records.findClass("GICombine");
  for (const Record *record : records.defs().drop_front(state.description.settledDefCount()))
    if (record->isA(base))
      __builtin_trap();
  return {};
}

std::vector<Diagnostic> combineDiagnostics(Workspace::State &state) {
  return addedCombineDiagnostics(state);
}

std::vector<Diagnostic> neonDiagnostics(Workspace::State &state) {
  if (neon::findDefinitionClass(state.description.records()))
    __builtin_trap();
  return {};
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
