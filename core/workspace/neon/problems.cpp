#include "core/workspace/neon/problems.h"

#include "core/workspace/neon/model.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

using neon::Problem;

struct NeonRequirement {
  explicit NeonRequirement(Workspace::State &) {}
  bool holds = false;
};

/// Whether a call may have failed only because its callee was lost to an error in the records.
bool isEcho(const NeonModel &model, const Problem &problem) {
  if (problem.missingCallee.empty())
    return false;
  auto mayDefineCallee = [&](const syntax::Statement *lost) {
    return lost->broken || lost->kind == syntax::StatementKind::Defm ||
           model.sources().textOf(lost->span).contains('"' + problem.missingCallee + '"');
  };
  return model.records().isFileMissing() ||
         llvm::any_of(model.records().lostStatements(), mayDefineCallee);
}

void noteInstantiation(const NeonModel &model, Diagnostic &diagnostic,
                       const neon::Intrinsic &intrinsic) {
  const neon::Definition &definition = *intrinsic.definition;
  std::string types = quoted(intrinsic.base.letters);
  if (intrinsic.operandBase.letters != intrinsic.base.letters)
    types += " and " + quoted(intrinsic.operandBase.letters);
  diagnostic.note(model.locate(definition.site(intrinsic.base)),
                  "in " + quoted(intrinsic.name) + ", which " + quoted(*definition.record) +
                      " makes for " + types);
}

Diagnostic locate(const NeonModel &model, const Problem &problem, Span span) {
  Diagnostic diagnostic{problem.code, span, problem.message, {}};
  const Record &record = *problem.definition->record;
  if (!problem.intrinsics.empty())
    noteInstantiation(model, diagnostic, *problem.intrinsics.front());
  for (const Problem::Note &note : problem.notes)
    diagnostic.note(model.locate(note.site), note.message);
  if (problem.intrinsics.empty() || record.history())
    noteInstance(diagnostic, record);
  return diagnostic;
}

void noteOthers(Diagnostic &diagnostic, llvm::ArrayRef<const neon::Intrinsic *> others) {
  constexpr size_t mostNamed = 3;
  if (others.empty())
    return;
  std::vector<std::string> names;
  for (const neon::Intrinsic *other : others.take_front(mostNamed))
    names.push_back(quoted(other->name));
  std::string rest =
      others.size() > mostNamed ? " and " + llvm::utostr(others.size() - mostNamed) + " more" : "";
  diagnostic.note({}, "it also arises in " + llvm::join(names, ", ") + rest);
}

} // namespace

std::vector<Diagnostic> diagnose(const NeonModel &model, llvm::ArrayRef<const Problem *> problems) {
  std::vector<Diagnostic> diagnostics;
  std::vector<std::vector<const neon::Intrinsic *>> sufferers;
  for (const Problem *problem : problems) {
    if (isEcho(model, *problem))
      continue;
    Span span = model.locate(problem->site);
    size_t index = llvm::find_if(diagnostics,
                                 [&](const Diagnostic &earlier) {
                                   return earlier.code == problem->code && earlier.span == span;
                                 }) -
                   diagnostics.begin();
    if (index == diagnostics.size()) {
      diagnostics.push_back(locate(model, *problem, span));
      sufferers.emplace_back();
    }
    for (const neon::Intrinsic *intrinsic : problem->intrinsics)
      if (sufferers[index].empty() || intrinsic != sufferers[index].front())
        sufferers[index].push_back(intrinsic);
  }
  for (auto [diagnostic, intrinsics] : llvm::zip(diagnostics, sufferers))
    if (!intrinsics.empty())
      noteOthers(diagnostic, llvm::ArrayRef(intrinsics).drop_front());
  return diagnostics;
}

void requireNeon(Workspace::State &state) { state.derived<NeonRequirement>().holds = true; }

std::vector<Diagnostic> neonDiagnostics(Workspace::State &state) {
  if (neon::findDefinitionClass(state.description.records())) {
    const NeonModel &model = NeonModel::of(state);
    return diagnose(model, llvm::to_vector(llvm::make_pointer_range(model.library().problems())));
  }
  const std::deque<SourceFile> &files = state.description.sources().files();
  if (!state.derived<NeonRequirement>().holds || files.empty())
    return {};
  uint32_t start = files.front().span().begin;
  return {{Code::UnknownClass,
           {start, start},
           "the input does not define NEON's class `Inst`, which is in `arm_neon_incl.td`",
           {}}};
}

} // namespace tdlens
