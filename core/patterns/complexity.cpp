#include "core/patterns/complexity.h"

namespace tdlens {
namespace {

constexpr uint32_t nodePoints = 3, constantPoints = 5, predicatePoints = 1;

void add(ComplexityPart &part, uint32_t points) {
  ++part.count;
  part.points += points;
}

class Tally {
public:
  Tally(const PatternContext &context, Mode mode) : context_(context), mode_(mode) {}

  void addNode(const Node &node) {
    if (node.symbol->isComplex())
      return add(parts.complexPatterns, nodePoints + node.symbol->number);
    if (node.is(SymbolKind::Integer) || node.is(SymbolKind::Intrinsic))
      add(parts.constants, constantPoints);
    if (!node.is(SymbolKind::Integer))
      add(parts.nodes, nodePoints);
    if (node.predicates)
      add(parts.predicates, predicatePoints);
    for (const Node *child : node.children())
      addOperand(*child);
  }

  ComplexityParts parts;

private:
  void addOperand(const Node &node) {
    if (!node.isLeaf()) {
      if (yieldsValue(node))
        addNode(node);
    } else if (node.is(SymbolKind::ComplexLeaf)) {
      addNode(node);
    } else if (node.is(SymbolKind::Integer)) {
      add(parts.constants, constantPoints);
    } else if (node.is(SymbolKind::ConstantVector)) {
      add(parts.constants, nodePoints + predicatePoints);
    } else if (node.predicates) {
      add(parts.predicates, predicatePoints);
    }
  }

  bool yieldsValue(const Node &node) const {
    return node.resultCount != 0 &&
           !llvm::is_contained(context_.typeSets.typesIn(node.types()[0], mode_).take_front(),
                               context_.target.valueTypes().known().other);
  }

  const PatternContext &context_;
  Mode mode_;
};

} // namespace

ComplexityParts complexityPartsOf(const PatternContext &context, PatternCopy copy) {
  Tally tally(context, copy.mode);
  tally.addNode(*copy.form->source);
  return tally.parts;
}

} // namespace tdlens
