// The methods of `Workspace` that explain one pattern.
#include "core/explain/reasons.h"
#include "core/explain/replay.h"
#include "core/explain/stages.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"
#include "core/workspace/tree_writer.h"
#include "core/workspace/type_writer.h"

namespace tdlens {
namespace {

std::vector<reply::Citation> citationsOf(const PatternContext &context,
                                         llvm::ArrayRef<ConstraintSource> sources) {
  constexpr size_t mostCitations = 6;
  const SourceSet &files = context.catalog.sources();
  std::vector<reply::Citation> citations;
  for (const ConstraintSource &source : sources.take_front(mostCitations))
    citations.push_back(
        {source.label, placeOf(files, source.span), onOneLine(files.textOf(source.span))});
  return citations;
}

/// No name means the default mode.
std::optional<Mode> findMode(const HardwareModes &modes, llvm::StringRef name) {
  for (Mode mode = 0; mode < modes.size(); ++mode)
    if (name.empty() || modes.name(mode) == name)
      return mode;
  return std::nullopt;
}

std::optional<reply::Reason> answer(const RecordedPattern *pattern, uint32_t formIndex, uint32_t id,
                                    uint32_t result, llvm::StringRef modeName,
                                    std::optional<llvm::StringRef> lackedName) {
  if (!pattern || formIndex >= pattern->forms().size())
    return std::nullopt;
  PatternContext &context = pattern->context();
  const Form &form = *pattern->forms()[formIndex];
  NumberedTrees trees(*form.source, pattern->result());
  std::optional<Mode> mode = findMode(context.target.modes(), modeName);
  llvm::ArrayRef<MachineType> types = context.target.valueTypes().all();
  const MachineType *lacked =
      llvm::find_if(types, [&](const MachineType &type) { return type.name == lackedName; });
  if (!mode || id >= trees.nodes().size() || result >= trees.nodes()[id]->resultCount ||
      (lackedName && lacked == types.end()))
    return std::nullopt;

  Question question{*trees.nodes()[id], result, *mode, form.modes};
  Reason reason = lackedName ? whyNotType(context, question, lacked - types.begin())
                             : whyTypes(context, question);
  reply::Reason described{std::move(reason.summary), {}, describeTypes(context, reason.lacking)};
  for (ReasonLink &link : reason.links) {
    const Event *holder = link.narrowing.holder;
    described.links.push_back(
        {std::move(link.text), holder == question.node.history ? id : trees.idOf(holder),
         describeTypes(context, link.removed), describeTypes(context, link.left),
         citationsOf(context, sourcesOf(context, link.narrowing))});
  }
  return described;
}

} // namespace

std::optional<reply::Reason> Workspace::why(const std::string &name, uint32_t form, uint32_t node,
                                            uint32_t result, const std::string &mode) {
  return answer(state_->recorded(name), form, node, result, mode, std::nullopt);
}

std::optional<reply::Reason> Workspace::whyNot(const std::string &name, uint32_t form,
                                               uint32_t node, uint32_t result,
                                               const std::string &mode, const std::string &type) {
  return answer(state_->recorded(name), form, node, result, mode, type);
}

std::optional<reply::Replay> Workspace::replay(const std::string &name, uint32_t form) {
  const RecordedPattern *pattern = state_->recorded(name);
  if (!pattern || form >= pattern->forms().size())
    return std::nullopt;
  const Form &chosen = *pattern->forms()[form];
  reply::Replay replay;
  for (ReplayStep &step : replayInference(*pattern, chosen)) {
    std::vector<reply::TypeChange> changes;
    changes.reserve(step.changes.size());
    for (auto [node, result, types] : step.changes)
      changes.push_back({node, result, describeTypes(pattern->context(), types, chosen.modes)});
    replay.steps.push_back({std::move(step.text), std::move(changes), std::move(step.involved),
                            citationsOf(pattern->context(), step.sources)});
  }
  if (pattern->error())
    replay.conflict = replay.steps.size() - 1;
  return replay;
}

std::optional<reply::Stage> Workspace::stage(const std::string &name, const std::string &kind) {
  using Adder = void (Stages::*)();
  constexpr std::array<std::pair<reply::StageKind, Adder>, 5> adders = {{
      {reply::StageKind::Written, &Stages::addWritten},
      {reply::StageKind::Inlined, &Stages::addInlined},
      {reply::StageKind::Inferred, &Stages::addInferred},
      {reply::StageKind::Variants, &Stages::addVariants},
      {reply::StageKind::PerMode, &Stages::addPerMode},
  }};
  auto adder = llvm::find_if(
      adders, [&](const auto &each) { return reply::toJson(each.first) == '"' + kind + '"'; });
  const RecordedPattern *pattern = state_->recorded(name);
  if (!pattern || adder == adders.end())
    return std::nullopt;

  Stages stages(*pattern, mostTreesListed);
  (stages.*adder->second)();
  TreeWriter writer(*pattern);
  llvm::ArrayRef<const Form *> listed = pattern->forms().take_front(mostTreesListed);
  reply::Stage stage{{}, static_cast<uint32_t>(stages.omitted())};
  for (const StagedTree &tree : stages.trees()) {
    auto [source, result] =
        writer.describe(*tree.source, tree.result, tree.form ? tree.form->modes : 0);
    const Form *const *form = llvm::find(listed, tree.form);
    stage.trees.push_back(
        {tree.title, std::move(source), std::move(result), tree.dropped,
         form == listed.end() ? std::nullopt : std::optional<uint32_t>(form - listed.begin()),
         tree.mode ? pattern->context().target.modes().name(*tree.mode).str() : ""});
  }
  return stage;
}

} // namespace tdlens
