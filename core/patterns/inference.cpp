#include "core/patterns/inference.h"

#include "core/patterns/conflicts.h"
#include "core/patterns/fragments.h"
#include "core/patterns/node_notes.h"
#include "core/target/name_hints.h"

namespace tdlens {

Inference::Inference(Compilation &compilation, llvm::MutableArrayRef<Node *> trees)
    : compilation_(compilation), trees_(trees), constraints_(compilation) {
  for (Node *root : trees)
    forEachNode(*root, [&](Node &node) {
      if (!node.name)
        return;
      auto [latest, isNew] = latest_.try_emplace(node.name, named_.size());
      if (isNew) {
        named_.push_back({&node, &node, nullptr});
        return;
      }
      NamedNode previous = named_[std::exchange(latest->second, named_.size())];
      named_.push_back({&node, previous.first, previous.node});
    });
}

void Inference::followNamesIn(const Inference &source) {
  for (NamedNode &named : named_) {
    if (&source == this) {
      named.leader = named.first;
    } else if (auto found = source.latest_.find(named.node->name); found != source.latest_.end()) {
      named.leader = source.named_[found->second].first;
    } else {
      compilation_.fail(
          Code::BadName, *named.node,
          quotedName(named.node->name) + " is not in the pattern's source",
          [&](Diagnostic &diagnostic) { suggestFrom(source, *named.node, diagnostic); });
    }
  }
}

void Inference::suggestFrom(const Inference &source, const Node &unknown,
                            Diagnostic &diagnostic) const {
  std::vector<KnownName> known;
  for (const NamedNode &named : source.named_)
    if (!named.previous)
      known.push_back({named.node->name,
                       {compilation_.locate(*named.node)},
                       !latest_.contains(named.node->name)});
  suggestName(compilation_.context().catalog, diagnostic, unknown.name.string(), known);
  if (llvm::none_of(known, [](const KnownName &each) { return each.isSpare; }))
    noteLackOfName(compilation_.context().catalog, diagnostic, source.trees_.take_front(),
                   "the source");
}

void Inference::settle() {
  bool hasChanged = !compilation_.failed();
  while (hasChanged) {
    uint32_t changesBefore = compilation_.changeCount();
    for (Node *&root : trees_) {
      constraints_.sweep(*root);
      if (constraints_.sawBitconvert() && !compilation_.failed())
        removeIdleBitconverts(root);
    }
    applyNames();
    hasChanged =
        (std::exchange(hasSimplified_, false) || compilation_.changeCount() != changesBefore) &&
        !compilation_.failed();
  }
}

void Inference::applyNames() {
  for (const NamedNode &named : named_) {
    // A tree that is only `RC:$x` may give that register another type: that is a free bitcast.
    bool isReinterpreted = named.node == trees_.front() && named.node->symbol->isRegisterValue();
    if (named.leader && !isReinterpreted)
      compilation_.follow({named.node, 0},
                          {.kind = Cause::Kind::SameName, .other = {named.leader, 0}});
  }
  for (const NamedNode &named : named_)
    if (named.previous)
      compilation_.unify({named.previous, 0},
                         {.kind = Cause::Kind::SameName, .other = {named.node, 0}});
}

/// A `bitconvert` from a type to itself is never in a DAG, so a pattern must not look for it.
void Inference::removeIdleBitconverts(Node *&node) {
  const TypeSets &typeSets = compilation_.context().typeSets;
  while (node->is(Builtin::Bitconvert) && !node->name && node->childCount != 0 &&
         compilation_.has({node, 0}) && node->types()[0].isConcrete() &&
         compilation_.has({&node->child(0), 0}) &&
         typeSets.same(node->types()[0], node->child(0).types()[0])) {
    if (node->predicates)
      return compilation_.fail(Code::BadPredicate, *node,
                               "this `bitconvert` is from " + typeSets.describe(node->types()[0]) +
                                   " to itself, so there is no node for the predicate of " +
                                   quoted(*node->predicates->fragment->record) + " to test",
                               [&](Diagnostic &diagnostic) {
                                 explainTypes(compilation_, {node, 0}, diagnostic);
                                 explainTypes(compilation_, {&node->child(0), 0}, diagnostic);
                               });
    node = &node->child(0);
    hasSimplified_ = true;
  }
  for (Node *&child : node->children())
    removeIdleBitconverts(child);
}

Slot Inference::findAmbiguity() const {
  Slot found;
  for (Node *root : trees_) {
    found.node = findNode(*root, [&](const Node &node) {
      for (found.result = 0; found.result < node.resultCount; ++found.result)
        if (node.types()[found.result].isAmbiguous())
          return true;
      return false;
    });
    if (found.node)
      break;
  }
  return found;
}

Node *typeAlone(Compilation &compilation, Node &node) {
  Trees trees = node.isLeaf() ? Trees{&node} : inlineFragments(compilation, &node);
  if (trees.empty())
    compilation.fail(Code::BadFragment, node,
                     "a fragment with no alternatives cannot be in a node that has a name");
  else if (trees.size() == 1 && trees.front()->childCount == 0)
    NodeConstraints(compilation).settle(*trees.front());
  else
    Inference(compilation, trees).settle();
  return compilation.failed() ? nullptr : trees.front();
}

} // namespace tdlens
