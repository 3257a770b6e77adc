#include "core/explain/replay.h"

#include "core/patterns/constraint_words.h"

#include "llvm/ADT/Sequence.h"

#include <map>

namespace tdlens {
namespace {

class Replayer {
public:
  Replayer(const RecordedPattern &pattern, const Form &form)
      : pattern_(pattern), context_(pattern.context()), form_(form),
        trees_(*form.source, pattern.result()), words_(context_) {}

  std::vector<ReplayStep> run() {
    // Copies of a node share their past, so one event may change several.
    std::map<uint32_t, std::pair<Narrowing, std::vector<ReplayStep::Change>>> byTime;
    for (auto [id, node] : llvm::enumerate(trees_.nodes()))
      for (uint32_t result = 0; result < node->resultCount; ++result)
        for (const Narrowing &narrowing : narrowingsOf(node->history, result))
          if (isVisible(narrowing))
            byTime.try_emplace(narrowing.event->time, narrowing, 0)
                .first->second.second.push_back(
                    {static_cast<uint32_t>(id), result, narrowing.after});

    std::vector<ReplayStep> steps;
    const Event *last = nullptr;
    for (auto &[time, entry] : byTime) {
      steps.push_back(describe(entry.first, std::move(entry.second)));
      last = entry.first.event;
    }
    if (const Diagnostic *error = pattern_.error()) {
      const Node *blamed = pattern_.recorder().blamed;
      if (!last || !blamed || blamed->history != last || !last->after.isImpossible())
        steps.push_back(describe(*error));
    }
    return steps;
  }

private:
  llvm::ArrayRef<ValueTypeId> inMode(TypeSet set, Mode mode) const {
    return typesShown(context_.typeSets, set, mode, form_.modes);
  }

  bool isVisible(const Narrowing &narrowing) const {
    return narrowing.before.isUnknown() ||
           llvm::any_of(llvm::seq(context_.target.modes().size()), [&](Mode mode) {
             return inMode(narrowing.before, mode) != inMode(narrowing.after, mode);
           });
  }

  /// Those that are now gone from every mode.
  TypeList removedBy(const Narrowing &narrowing) const {
    TypeSet before = narrowing.before.isUnknown() ? context_.rules.legal() : narrowing.before;
    TypeList removed;
    for (const TypesInMode &entry : context_.typeSets.entries(before))
      for (ValueTypeId type : entry.types)
        insertSorted(removed, type);
    for (const TypesInMode &entry : context_.typeSets.entries(narrowing.after))
      llvm::erase_if(removed, [&](ValueTypeId type) {
        return admits(context_.target.valueTypes(), entry.types, type);
      });
    return removed;
  }

  /// A type can come from a node that is not drawn: the use of a fragment, or what a `set` sets.
  /// Then the step is best told as the one that gave that node its type.
  Narrowing rootOf(Narrowing narrowing) const {
    Narrowing root = narrowing;
    while (root.cause().kind == Cause::Kind::FragmentUse ||
           (root.cause().kind == Cause::Kind::SameName && !trees_.idOf(root.event->related))) {
      auto theirs = narrowingsOf(root.event->related, root.cause().other.result, root.use);
      if (theirs.size() != 1)
        break;
      root = theirs.front();
    }
    root.before = narrowing.before;
    root.after = narrowing.after;
    return root;
  }

  ReplayStep describe(const Narrowing &narrowing, std::vector<ReplayStep::Change> changes) const {
    Narrowing root = rootOf(narrowing);
    ReplayStep step{words_.sentenceFor(root, removedBy(root), root.after),
                    std::move(changes),
                    {},
                    sourcesOf(context_, root)};
    const Node *owner = narrowing.cause().owner;
    for (const Event *history : {owner ? owner->history : nullptr, narrowing.event->related}) {
      std::optional<uint32_t> id = trees_.idOf(history);
      if (id && !llvm::is_contained(step.involved, *id) &&
          llvm::none_of(step.changes, [&](const auto &change) { return change.node == *id; }))
        step.involved.push_back(*id);
    }
    return step;
  }

  ReplayStep describe(const Diagnostic &error) const {
    ReplayStep step{error.message, {}, {}, {}};
    if (const Node *fault = pattern_.faultIn(trees_))
      step.involved.push_back(llvm::find(trees_.nodes(), fault) - trees_.nodes().begin());
    if (error.span)
      step.sources.push_back({error.span, "error", {}});
    return step;
  }

  const RecordedPattern &pattern_;
  PatternContext &context_;
  const Form &form_;
  NumberedTrees trees_;
  ConstraintWords words_;
};

} // namespace

std::vector<ReplayStep> replayInference(const RecordedPattern &pattern, const Form &form) {
  return Replayer(pattern, form).run();
}

} // namespace tdlens
