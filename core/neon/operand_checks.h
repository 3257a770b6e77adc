// What operations demand of their operands. A check that is not met fails at `node`.
#pragma once

#include "core/neon/cursor.h"

namespace tdlens::neon {

/// The type, and the modifier behind it.
void copyType(Node &to, const Node &from);

/// Like `Cursor::takes`, but further operands are only warned of.
bool uses(Cursor &cursor, Node &node, Value dag, size_t least, size_t most, llvm::StringRef what);
std::optional<llvm::StringRef> stringAt(Cursor &cursor, Node &node, Value dag, uint32_t index);

bool areTyped(llvm::ArrayRef<Node> operands);
/// Gives the node the type that its one or two operands share.
bool unify(Cursor &cursor, Node &node, llvm::StringRef subject);
/// An operand that has no type fails in silence.
bool require(Cursor &cursor, Node &node, const Node &operand, bool (CType::*test)() const,
             const char *what);

} // namespace tdlens::neon
