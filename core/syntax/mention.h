// What is written at one place in a syntax tree.
#pragma once

#include "core/syntax/tree.h"

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace tdlens::syntax {

/// With neither a type nor an expression, it is the statement's own name.
struct Mention {
  /// The innermost.
  const Statement *statement = nullptr;
  /// From one of the statement's own expressions down to the one whose word or literal it is.
  llvm::SmallVector<const Expr *> path;
  /// The name of a class or an alias, used as a type.
  const TypeExpr *type = nullptr;
};

/// Nothing on a keyword, punctuation or a comment.
std::optional<Mention> findMention(llvm::ArrayRef<const Statement *> statements, uint32_t offset);

/// Whether `inner` is `outer` or stands inside it.
inline bool isWithin(const Statement *inner, const Statement &outer) {
  while (inner && inner != &outer)
    inner = inner->enclosing;
  return inner != nullptr;
}

} // namespace tdlens::syntax
