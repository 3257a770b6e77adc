#include "core/patterns/node_notes.h"

#include "core/patterns/node_origins.h"

namespace tdlens {
namespace {

void noteOtherOrigins(const Catalog &catalog, Diagnostic &diagnostic, const Node &node,
                      llvm::ArrayRef<NodeOrigin> origins) {
  bool isOfCast = false;
  for (auto [kind, span] : origins.drop_front()) {
    isOfCast = kind == NodeOrigin::Kind::Cast || (isOfCast && kind == NodeOrigin::Kind::Value);
    if (isOfCast || isInLibrary(catalog.sources(), span))
      continue;
    if (kind == NodeOrigin::Kind::Node)
      diagnostic.note(span, quoted(node) + " comes from this fragment");
    else if (kind == NodeOrigin::Kind::Value)
      noteTrail(diagnostic, span);
  }
}

void noteDeclaration(Catalog &catalog, Diagnostic &diagnostic, const Node &node, const char *field,
                     llvm::StringRef what) {
  if (field)
    catalog.note(diagnostic, RecordReader(catalog, *node.symbol->record).path(field),
                 ("the " + what + " of " + quoted(labelOf(node)) + " are declared here").str());
}

} // namespace

Diagnostic diagnosticAt(const Catalog &catalog, Code code, const Node &node, std::string message) {
  llvm::SmallVector<NodeOrigin> origins = originsOf(catalog, node.history);
  Diagnostic diagnostic{code, origins.empty() ? Span() : origins[0].span, std::move(message), {}};
  if (!origins.empty())
    noteOtherOrigins(catalog, diagnostic, node, origins);
  return diagnostic;
}

void noteNode(const Catalog &catalog, Diagnostic &diagnostic, const Node &node,
              std::string message) {
  llvm::SmallVector<NodeOrigin> origins = originsOf(catalog, node.history);
  if (origins.empty())
    return;
  diagnostic.note(origins.front().span, std::move(message));
  noteOtherOrigins(catalog, diagnostic, node, origins);
}

void noteOperandList(Catalog &catalog, Diagnostic &diagnostic, const Node &node) {
  const char *field = node.is(SymbolKind::Instruction) ? "InOperandList"
                      : node.is(SymbolKind::Intrinsic) ? "ParamTypes"
                      : node.is(SymbolKind::Operator)  ? "TypeProfile"
                      : node.is(SymbolKind::Fragment)  ? "Operands"
                                                       : nullptr;
  noteDeclaration(catalog, diagnostic, node, field, "operands");
}

void noteResultList(Catalog &catalog, Diagnostic &diagnostic, const Node &node) {
  const char *field = node.is(SymbolKind::Instruction) ? "OutOperandList"
                      : node.is(SymbolKind::Intrinsic) ? "RetTypes"
                      : node.is(SymbolKind::Operator)  ? "TypeProfile"
                      : node.is(SymbolKind::Fragment)  ? "Fragments"
                                                       : nullptr;
  noteDeclaration(catalog, diagnostic, node, field, "results");
  if (node.is(SymbolKind::Instruction) &&
      !node.symbol->as<InstructionSymbol>().implicitResult.isUnknown())
    catalog.note(diagnostic, RecordReader(catalog, *node.symbol->record).path("Defs", 0),
                 "its first implicit def is one more result");
}

void noteLackOfName(const Catalog &catalog, Diagnostic &diagnostic, llvm::ArrayRef<Node *> trees,
                    llvm::StringRef what) {
  constexpr size_t mostRepeats = 2;
  llvm::SmallDenseMap<Value, const Node *, 16> firstUses;
  size_t repeatCount = 0;
  for (const Node *root : trees)
    forEachNode(*root, [&](const Node &node) {
      if (!node.name)
        return;
      auto [first, isNew] = firstUses.try_emplace(node.name, &node);
      if (isNew || !first->second || repeatCount++ >= mostRepeats)
        return;
      noteNode(catalog, diagnostic, *std::exchange(first->second, nullptr),
               (what + " has " + quotedName(node.name) + " here").str());
      noteNode(catalog, diagnostic, node, "and again here");
    });
  if (repeatCount == 0 && !trees.empty())
    noteNode(catalog, diagnostic, *trees.front(), (what + " starts here").str());
}

} // namespace tdlens
