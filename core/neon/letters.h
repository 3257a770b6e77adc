// The two alphabets of a definition: that of its type string, and that of its prototype.
#pragma once

#include "core/neon/c_type.h"

#include "llvm/ADT/ArrayRef.h"

namespace tdlens::neon {

struct Letter {
  char letter;
  const char *meaning;
  /// Whether it decides what kind of number an element is, and so its sign.
  bool setsElement;
  void (*apply)(CType &type);
};

/// Capitals such as the `Q` and `U` of `QUs`, and the small letters that end a type.
llvm::ArrayRef<Letter> typeLetters();
/// Those of a prototype, such as the `>` and `Q` of `(>Q)..`.
llvm::ArrayRef<Letter> modifierLetters();

/// Null if the alphabet lacks it.
const Letter *findLetter(llvm::ArrayRef<Letter> alphabet, char letter);
/// Both pass over letters that mean nothing.
CType baseTypeOf(llvm::StringRef letters);
CType modified(CType type, llvm::StringRef modifiers);

} // namespace tdlens::neon
