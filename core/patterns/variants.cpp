#include "core/patterns/variants.h"

#include "core/patterns/combinations.h"
#include "core/source/hashing.h"

namespace tdlens {
namespace {

bool isConstant(const Node &node) {
  return node.is(SymbolKind::Integer) || node.is(SymbolKind::ConstantVector) ||
         node.is(Builtin::Immediate);
}

const Node *misplacedConstantIn(const Node &node) {
  if (!node.symbol->properties.isCommutative || node.childCount == 0 ||
      isConstant(*node.children().back()))
    return nullptr;
  for (const Node *child : node.children())
    if (isConstant(*child))
      return child;
  return nullptr;
}

Hash hashOwnShape(const TypeSets &typeSets, const Node &node) {
  Hash hash;
  hash.add(node.symbol).add(node.predicates).add(node.transform);
  for (TypeSet types : node.types())
    hash.add(typeSets.canonical(types).index());
  return hash;
}

using Variants = llvm::SmallVector<Variant, 2>;

class VariantMaker {
public:
  VariantMaker(Compilation &compilation, const Node &source)
      : compilation_(compilation), typeSets_(compilation.context().typeSets),
        sameShape_(typeSets_, source) {}

  /// The tree's own shape is among them, unless reassociating has changed its types.
  Variants of(Node &node) {
    if (node.childCount == 0 || node.is(SymbolKind::ComplexPattern))
      return {{&node, hashShape(typeSets_, node), false}};

    Variants out;
    llvm::SmallVector<Node *, 4> terms;
    if (node.symbol->properties.isAssociative)
      gatherTerms(node, *node.symbol, terms);
    // Longer chains are left as they are written.
    if (terms.size() == 3) {
      reassociate(node, terms, out);
      return out;
    }

    llvm::SmallVector<Variants, 4> children;
    for (Node *child : node.children())
      children.push_back(of(*child));
    llvm::SmallVector<const Variants *, 8> order(llvm::make_pointer_range(children));
    combine(node, order, false, out);
    if (canCommute(node)) {
      std::swap(order[0], order[1]);
      combine(node, order, !haveSameTypes(typeSets_, node.child(0), node.child(1)), out);
    }
    return out;
  }

  bool isOriginal(const Variant &variant, const Node &source) const {
    return sameShape_(*variant.root, source);
  }

private:
  /// A physical register must stay where it is written.
  static bool canCommute(const Node &node) {
    return node.symbol->properties.isCommutative && node.childCount >= 2 &&
           !node.child(0).is(SymbolKind::Register) && !node.child(1).is(SymbolKind::Register);
  }

  /// The operands of a chain of one operator. A link that anything refers to is not taken apart.
  static void gatherTerms(Node &node, const Symbol &op, llvm::SmallVectorImpl<Node *> &terms) {
    if (node.symbol != &op || node.childCount < 2 || node.name || node.predicates ||
        node.transform) {
      terms.push_back(&node);
      return;
    }
    gatherTerms(node.child(0), op, terms);
    gatherTerms(node.child(1), op, terms);
  }

  void reassociate(const Node &node, llvm::ArrayRef<Node *> terms, Variants &out) {
    // Each order of the terms, as the pair that is joined first and the term that is left. Of two
    // orders with the same shape the earlier is kept, and with it the placing of its names.
    constexpr std::array<std::array<size_t, 3>, 6> orders = {
        {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}};
    bool isRetyped = node.childCount != 2 || llvm::any_of(terms, [&](const Node *term) {
                       return !haveSameTypes(typeSets_, *term, node);
                     });
    std::array<Variants, 3> single = {of(*terms[0]), of(*terms[1]), of(*terms[2])};
    std::array<Variants, orders.size()> pairs;
    for (auto [order, pair] : llvm::zip(orders, pairs))
      combine(node, {&single[order[0]], &single[order[1]]}, isRetyped, pair);
    for (auto [order, pair] : llvm::zip(orders, pairs))
      combine(node, {&pair, &single[order[2]]}, isRetyped, out);
    for (auto [order, pair] : llvm::zip(orders, pairs))
      combine(node, {&single[order[2]], &pair}, isRetyped, out);
  }

  /// Adds a copy of `model` for each choice of children that can match and has a new shape.
  void combine(const Node &model, llvm::ArrayRef<const Variants *> children, bool isRetyped,
               Variants &out) {
    llvm::SmallVector<uint32_t, 8> counts;
    for (const Variants *choices : children)
      counts.push_back(choices->size());
    Hash ownHash = hashOwnShape(typeSets_, model);
    forEachCombination(counts, [&](llvm::ArrayRef<uint32_t> picks) {
      Variant made{&compilation_.copy(model, children.size()), 0, isRetyped};
      Hash hash = ownHash;
      for (auto [child, choices, pick] : llvm::zip(made.root->children(), children, picks)) {
        const Variant &chosen = (*choices)[pick];
        child = chosen.root;
        hash.add(chosen.hash);
        made.isRetyped |= chosen.isRetyped;
      }
      made.hash = hash.value();
      bool canMatch = !misplacedConstantIn(*made.root);
      if (canMatch && llvm::none_of(out, [&](const Variant &earlier) {
            return earlier.hash == made.hash && sameShape_(*made.root, *earlier.root);
          }))
        out.push_back(made);
      else if (Recorder *recorder = compilation_.recorder())
        recorder->rejectedVariants.push_back({made.root, canMatch});
      if (out.size() > limits::patternVariants)
        compilation_.fail(Code::LimitReached, model,
                          "the operands here can be reordered in more than " +
                              counted(limits::patternVariants, "way"));
      return !compilation_.failed();
    });
  }

  Compilation &compilation_;
  const TypeSets &typeSets_;
  ShapeComparison sameShape_;
};

} // namespace

uint32_t hashShape(const TypeSets &typeSets, const Node &root) {
  Hash hash = hashOwnShape(typeSets, root);
  for (const Node *child : root.children())
    hash.add(hashShape(typeSets, *child));
  return hash.value();
}

ShapeComparison::ShapeComparison(const TypeSets &typeSets, const Node &source)
    : typeSets_(typeSets) {
  llvm::SmallDenseSet<Value, 16> seen;
  forEachNode(source, [&](const Node &node) {
    if (node.name && node.isLeaf() && node.symbol->record && !seen.insert(node.name).second)
      tiedNames_.insert(node.name);
  });
}

bool ShapeComparison::operator()(const Node &own, const Node &other) const {
  if (own.symbol != other.symbol || own.childCount != other.childCount ||
      own.predicates != other.predicates || own.transform != other.transform ||
      !haveSameTypes(typeSets_, own, other))
    return false;
  if (own.isLeaf())
    return own.name == other.name || !own.symbol->record || !tiedNames_.contains(own.name);
  return std::ranges::equal(
      own.children(), other.children(),
      [&](const Node *left, const Node *right) { return (*this)(*left, *right); });
}

const Node *findMisplacedConstant(const Node &root) {
  const Node *parent = findNode(root, misplacedConstantIn);
  return parent ? misplacedConstantIn(*parent) : nullptr;
}

llvm::SmallVector<Variant, 2> makeVariants(Compilation &compilation, Node &source) {
  if (!findNode(source, [](const Node &node) {
        return node.symbol->properties.isCommutative || node.symbol->properties.isAssociative;
      }))
    return {};
  VariantMaker maker(compilation, source);
  Variants variants = maker.of(source);
  if (variants.size() == 1 || compilation.failed())
    return {};
  llvm::erase_if(variants,
                 [&](const Variant &variant) { return maker.isOriginal(variant, source); });
  return variants;
}

} // namespace tdlens
