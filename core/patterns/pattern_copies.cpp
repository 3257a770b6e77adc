#include "core/patterns/pattern_copies.h"

#include "core/patterns/complexity.h"
#include "core/source/hashing.h"

#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

void hashTree(const TypeSets &typeSets, const Node &node, Mode mode, Hash &hash) {
  hash.add(reinterpret_cast<uintptr_t>(node.symbol) + (node.name.raw() * 31) +
           reinterpret_cast<uintptr_t>(node.predicates));
  for (TypeSet types : node.types())
    hash.add(typeSets.inMode(types, mode).index());
  for (const Node *child : node.children())
    hashTree(typeSets, *child, mode, hash);
}

class CopyComparison {
public:
  CopyComparison(const TypeSets &typeSets, PatternCopy left, PatternCopy right)
      : typeSets_(typeSets), left_(left), right_(right) {}

  bool areEqual() const {
    return areEqual(*left_.form->source, *right_.form->source) &&
           areEqual(*left_.pattern->result, *right_.pattern->result);
  }

private:
  bool areEqual(const Node &left, const Node &right) const {
    return left.symbol == right.symbol && left.name == right.name &&
           left.predicates == right.predicates && left.aliases == right.aliases &&
           left.transform == right.transform &&
           std::ranges::equal(left.types(), right.types(),
                              [&](TypeSet one, TypeSet other) {
                                return typeSets_.inMode(one, left_.mode) ==
                                       typeSets_.inMode(other, right_.mode);
                              }) &&
           std::ranges::equal(
               left.children(), right.children(),
               [&](const Node *one, const Node *other) { return areEqual(*one, *other); });
  }

  const TypeSets &typeSets_;
  PatternCopy left_;
  PatternCopy right_;
};

void appendMarks(const Node &node, std::string &out) {
  for (const Mark *mark : unwind(node.predicates)) {
    out += "<<P:";
    if (mark->scope != 0)
      out.append(std::to_string(mark->scope)).append(":");
    out.append("Predicate_").append(mark->fragment->record->name()).append(">>");
  }
  if (node.transform)
    out.append("<<X:").append(node.transform->record->name()).append(">>");
  if (node.name)
    out.append(":$").append(node.name.string());
  for (const Mark *mark : unwind(node.aliases))
    out.append(":$pred:")
        .append(std::to_string(mark->scope))
        .append(":")
        .append(mark->parameter.string());
}

llvm::StringRef operatorOf(const Intrinsic &intrinsic) {
  if (intrinsic.resultCount == 0)
    return "intrinsic_void";
  return intrinsic.hasChain ? "intrinsic_w_chain" : "intrinsic_wo_chain";
}

} // namespace

std::vector<PatternCopy> distinctCopies(const PatternSet &set, Complexities complexities) {
  const TypeSets &typeSets = set.context().typeSets;
  size_t most = 0;
  for (const WrittenPattern *pattern : set.patterns())
    for (const Form &form : pattern->forms)
      most += llvm::popcount(form.copies);

  struct Bucket {
    uint32_t hash = 0;
    /// One more than the position in `copies`.
    uint32_t number = 0;
  };
  std::vector<Bucket> buckets(llvm::bit_ceil(most + (most / 2) + 1));
  std::vector<PatternCopy> copies;
  copies.reserve(most);
  auto add = [&](PatternCopy copy) {
    Hash hash;
    hashTree(typeSets, *copy.form->source, copy.mode, hash);
    hashTree(typeSets, *copy.pattern->result, copy.mode, hash);
    for (size_t place = hash.value();; ++place) {
      Bucket &bucket = buckets[place & (buckets.size() - 1)];
      if (bucket.number == 0) {
        copies.push_back(copy);
        bucket = {hash.value(), static_cast<uint32_t>(copies.size())};
        return;
      }
      if (bucket.hash != hash.value())
        continue;
      PatternCopy earlier = copies[bucket.number - 1];
      if ((complexities == Complexities::Ignored ||
           earlier.pattern->addedComplexity == copy.pattern->addedComplexity) &&
          CopyComparison(typeSets, earlier, copy).areEqual())
        return;
    }
  };

  for (const WrittenPattern *pattern : set.patterns())
    for (const Form &form : pattern->forms)
      if (set.isSelected(form))
        for (ModeMask rest = form.copies; rest != 0; rest &= rest - 1)
          add({pattern, &form, static_cast<Mode>(llvm::countr_zero(rest))});
  return copies;
}

int32_t complexityOf(const PatternContext &context, PatternCopy copy) {
  ComplexityParts parts = complexityPartsOf(context, copy);
  return static_cast<int32_t>(parts.nodes.points + parts.constants.points +
                              parts.predicates.points + parts.complexPatterns.points +
                              static_cast<uint32_t>(copy.pattern->addedComplexity));
}

void appendTyped(const TypeSets &typeSets, const Node &root, Mode mode, std::string &out) {
  const Intrinsic *intrinsic =
      root.is(SymbolKind::Intrinsic) ? root.symbol->as<IntrinsicSymbol>().intrinsic : nullptr;
  if (!root.isLeaf())
    out += '(';
  if (intrinsic)
    out += operatorOf(*intrinsic);
  else if (root.symbol->record)
    out += root.symbol->record->name();
  else
    out += root.is(SymbolKind::Variable) ? "?" : labelOf(root);
  for (TypeSet types : root.types())
    out.append(":").append(typeSets.printed(typeSets.inMode(types, mode)));

  if (intrinsic)
    out.append(" ").append(std::to_string(intrinsic->number)).append(":{ *:[iPTR] }");
  for (auto [index, child] : llvm::enumerate(root.children())) {
    out += index == 0 && !intrinsic ? " " : ", ";
    appendTyped(typeSets, *child, mode, out);
  }
  if (!root.isLeaf())
    out += ')';
  appendMarks(root, out);
}

void appendPlain(const Node &root, std::string &out) {
  if (root.childCount != 0)
    out += '(';
  out += labelOf(root);
  for (auto [index, child] : llvm::enumerate(root.children())) {
    out += index == 0 ? " " : ", ";
    appendPlain(*child, out);
  }
  if (root.childCount != 0)
    out += ')';
  if (root.name)
    out.append(root.is(SymbolKind::Variable) ? "$" : ":$").append(root.name.string());
}

} // namespace tdlens
