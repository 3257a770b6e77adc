#include "core/explain/recorded_pattern.h"

#include "core/patterns/derivation.h"
#include "core/patterns/node_origins.h"

namespace tdlens {

NumberedTrees::NumberedTrees(const Node &source, const Node *result) {
  for (const Node *root : {&source, result})
    if (root)
      forEachNode(*root, [&](const Node &node) { nodes_.push_back(&node); });
  for (auto [id, node] : llvm::enumerate(nodes_)) {
    llvm::SmallVector<const Event *> histories{node->history};
    while (!histories.empty())
      for (const Event *event = histories.pop_back_val();
           event && ids_.try_emplace(event, id).second; event = event->earlier)
        if (event->kind == Event::Kind::Inlined && event->isRoot)
          histories.push_back(event->related);
  }
}

std::optional<uint32_t> NumberedTrees::idOf(const Event *history) const {
  for (; history; history = history->earlier)
    if (auto found = ids_.find(history); found != ids_.end())
      return found->second;
  return std::nullopt;
}

RecordedPattern::RecordedPattern(PatternSet &set, const WrittenPattern &pattern)
    : set_(set), pattern_(pattern), recording_(set.record(pattern)) {
  for (const Form &form : allForms())
    if (!coverOf(form))
      forms_.push_back(&form);
}

const WrittenPattern *RecordedPattern::coverOf(const Form &form) const {
  size_t index = &form - allForms().data();
  return index < pattern_.forms.size() ? set_.shadows().coverOf(pattern_.forms[index]) : nullptr;
}

const Diagnostic *RecordedPattern::error() const {
  for (const Diagnostic &diagnostic : recorder().diagnostics)
    if (severityOf(diagnostic.code) == Severity::Error)
      return &diagnostic;
  return nullptr;
}

const Node *RecordedPattern::faultIn(const NumberedTrees &trees) const {
  const Diagnostic *diagnostic = error();
  if (!diagnostic)
    return nullptr;
  if (const Node *blamed = recorder().blamed) {
    if (llvm::is_contained(trees.nodes(), blamed))
      return blamed;
    if (std::optional<uint32_t> id = trees.idOf(blamed->history))
      return trees.nodes()[*id];
  }
  // The fault was found in a copy or in another record, but it points at a node's text.
  llvm::SmallVector<Span> spans{diagnostic->span};
  for (const Note &note : diagnostic->notes)
    spans.push_back(note.span);
  const Node *best = nullptr;
  size_t bestRank = spans.size();
  for (const Node *node : trees.nodes()) {
    for (NodeOrigin origin : originsOf(context().catalog, node->history)) {
      size_t rank = llvm::find(spans, origin.span) - spans.begin();
      if (rank < bestRank)
        std::tie(best, bestRank) = std::pair(node, rank);
    }
    if (bestRank == 0)
      break;
  }
  return best;
}

llvm::ArrayRef<ValueTypeId> typesShown(const TypeSets &typeSets, TypeSet set, Mode mode,
                                       ModeMask liveModes) {
  return (liveModes & maskOf(mode)) != 0 ? typeSets.typesIn(set, mode)
                                         : listedTypes(typeSets, set, mode);
}

} // namespace tdlens
