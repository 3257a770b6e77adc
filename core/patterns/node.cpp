#include "core/patterns/node.h"

namespace tdlens {

llvm::SmallVector<const Mark *, 4> unwind(const Mark *latest) {
  llvm::SmallVector<const Mark *, 4> marks;
  for (; latest; latest = latest->earlier)
    marks.push_back(latest);
  std::ranges::reverse(marks);
  return marks;
}

std::string labelOf(const Node &node) {
  if (node.is(SymbolKind::Integer))
    return std::to_string(node.symbol->number);
  if (node.symbol->record)
    return node.symbol->record->name().str();
  return node.is(SymbolKind::Variable) ? "" : "?";
}

std::string quoted(const Node &node) {
  return node.name && node.childCount == 0 ? quotedName(node.name) : quoted(labelOf(node));
}

} // namespace tdlens
