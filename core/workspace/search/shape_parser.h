#pragma once

#include "core/workspace/search/search_query.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {

inline bool isNameCharacter(char character) { return llvm::isAlnum(character) || character == '_'; }

/// Takes the dag that `rest` starts with, as a `.td` file or `llvm-tblgen` would write it. At a
/// mistake it reports to `query`, leaves `rest` there, and returns what came before.
struct ParsedShape {
  Shape shape;
  bool hasFailed = false;
};
ParsedShape parseShape(llvm::StringRef &rest, SearchQuery &query);

/// The first `count` bytes, and as many more as end a character.
inline llvm::StringRef wholeCharacters(llvm::StringRef text, size_t count) {
  while (count < text.size() && (static_cast<uint8_t>(text[count]) & 0xC0) == 0x80)
    ++count;
  return text.take_front(count);
}

} // namespace tdlens
