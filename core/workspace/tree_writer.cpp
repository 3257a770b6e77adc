#include "core/workspace/tree_writer.h"

#include "core/patterns/constraint_words.h"
#include "core/patterns/node_origins.h"
#include "core/workspace/places.h"
#include "core/workspace/type_writer.h"

namespace tdlens {
namespace {

reply::NodeKind kindOf(const Symbol &symbol) {
  using reply::NodeKind;
  switch (symbol.kind) {
  case SymbolKind::Integer:
  case SymbolKind::ConstantVector:
    return NodeKind::Immediate;
  case SymbolKind::Variable:
  case SymbolKind::Parameter:
    return NodeKind::Variable;
  case SymbolKind::ValueType:
    return NodeKind::ValueType;
  case SymbolKind::RegisterClass:
  case SymbolKind::RegisterClassByMode:
  case SymbolKind::PointerClass:
  case SymbolKind::RegisterOperand:
  case SymbolKind::Register:
  case SymbolKind::NoRegister:
    return NodeKind::Register;
  case SymbolKind::ComplexLeaf:
  case SymbolKind::ComplexPattern:
    return NodeKind::ComplexPattern;
  case SymbolKind::Operand:
    return NodeKind::Operand;
  case SymbolKind::Operator:
    return symbol.builtin == Builtin::Immediate || symbol.builtin == Builtin::FloatImmediate ||
                   symbol.record->name() == "timm"
               ? NodeKind::Immediate
               : NodeKind::Operator;
  case SymbolKind::Fragment:
    return NodeKind::Operator;
  case SymbolKind::Intrinsic:
    return NodeKind::Intrinsic;
  case SymbolKind::Instruction:
    return NodeKind::Instruction;
  case SymbolKind::Transform:
    return NodeKind::Transform;
  default:
    return NodeKind::Other;
  }
}

reply::OriginRole roleOf(NodeOrigin::Kind kind) {
  using reply::OriginRole;
  constexpr std::array roles = {OriginRole::Node, OriginRole::Value, OriginRole::Cast,
                                OriginRole::Fragment};
  return roles[static_cast<size_t>(kind)];
}

} // namespace

TreeWriter::Trees TreeWriter::describe(const Node &source, const Node *result, ModeMask liveModes) {
  nextId_ = 0;
  fault_ = pattern_.error() ? pattern_.faultIn(NumberedTrees(source, result)) : nullptr;
  Trees trees{describe(source, liveModes), std::nullopt};
  if (result)
    trees.result = describe(*result, liveModes);
  return trees;
}

reply::TreeNode TreeWriter::describe(const Node &node, ModeMask liveModes) {
  reply::TreeNode described;
  described.id = nextId_++;
  described.kind = kindOf(*node.symbol);
  described.label = labelOf(node);
  if (node.name)
    described.name = node.name.string();
  for (const Mark *mark : unwind(node.predicates))
    described.predicates.push_back(mark->fragment->record->name().str());
  if (node.transform)
    described.transform = node.transform->record->name();
  for (TypeSet types : node.types())
    described.results.push_back(describeTypes(context_, types, liveModes));
  described.origins = originsOf(node);
  if (node.symbol->record)
    described.definition = placeOf(context_.catalog.sources(), node.symbol->record->span());
  described.marks = marksOn(node);
  for (const Node *child : node.children())
    described.children.push_back(describe(*child, liveModes));
  return described;
}

std::vector<reply::Mark> TreeWriter::marksOn(const Node &node) const {
  std::vector<reply::Mark> marks;
  if (&node == fault_)
    marks.push_back({reply::MarkKind::Fault, pattern_.error()->message});
  for (uint32_t result = 0; result < node.resultCount; ++result)
    for (const Narrowing &narrowing : narrowingsOf(node.history, result))
      if (narrowing.cause().kind == Cause::Kind::ArbitraryChoice)
        marks.push_back(
            {reply::MarkKind::Arbitrary, ConstraintWords(context_).demandOf(narrowing)});
  return marks;
}

/// Forms share most of their nodes, and tracing is slow.
const std::vector<reply::Origin> &TreeWriter::originsOf(const Node &node) {
  const SourceSet &sources = context_.catalog.sources();
  auto [entry, isNew] = origins_.try_emplace(node.history);
  if (isNew)
    for (auto [kind, span] : tdlens::originsOf(context_.catalog, node.history))
      entry->second.push_back(
          {roleOf(kind), placeOf(sources, span), onOneLine(sources.textOf(span))});
  return entry->second;
}

} // namespace tdlens
