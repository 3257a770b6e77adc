#include "core/patterns/node_origins.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tdlens {
namespace {

/// The path to a node's text. One anonymous fragment serves every `Class<arguments>` that spells
/// it, so the way into it is through this use, whose arguments are the ones to show.
ValuePath pathOf(const Event *history) {
  const Event *use = nullptr;
  for (; history && history->kind != Event::Kind::Written; history = history->earlier)
    if (history->kind == Event::Kind::Inlined)
      use = history->related;
  if (!history || !use || history->path.record->statement())
    return history ? history->path : ValuePath();
  ValuePath through = pathOf(use);
  if (through.record && through.value().is(ValueKind::Dag))
    through = through.then(PathStep::dagOperator());
  if (!through.record || through.value() != history->path.record->value())
    return history->path;
  llvm::append_range(through.steps, history->path.steps);
  return through;
}

class OriginList {
public:
  explicit OriginList(const Catalog &catalog) : catalog_(catalog) {}

  /// `own` is the kind that the node's own text has to the node that was asked about.
  void addHistory(const Event *history, NodeOrigin::Kind own, bool withCasts) {
    llvm::SmallVector<const Event *> casts;
    const Event *event = history;
    // The latest inlining is the outermost.
    for (; event && event->kind != Event::Kind::Written; event = event->earlier) {
      if (event->kind == Event::Kind::Inlined && visited_.insert(event->related).second)
        addHistory(event->related, NodeOrigin::Kind::Fragment, withCasts && event->isRoot);
      else if (event->kind == Event::Kind::Cast && withCasts)
        casts.push_back(event);
    }
    if (event)
      addTrail(pathOf(history), own);
    for (const Event *cast : llvm::reverse(casts))
      addTrail(cast->path, NodeOrigin::Kind::Cast);
  }

  llvm::SmallVector<NodeOrigin> take() { return std::move(origins_); }

private:
  void addTrail(const ValuePath &path, NodeOrigin::Kind first) {
    Trail trail = catalog_.trace(path);
    for (auto [index, span] : llvm::enumerate(trail))
      if (llvm::none_of(origins_, [span = span](NodeOrigin seen) { return seen.span == span; }))
        origins_.push_back({index == 0 ? first : NodeOrigin::Kind::Value, span});
  }

  const Catalog &catalog_;
  llvm::SmallVector<NodeOrigin> origins_;
  llvm::SmallPtrSet<const Event *, 8> visited_;
};

} // namespace

llvm::SmallVector<NodeOrigin> originsOf(const Catalog &catalog, const Event *history) {
  OriginList list(catalog);
  list.addHistory(history, NodeOrigin::Kind::Node, true);
  return list.take();
}

} // namespace tdlens
