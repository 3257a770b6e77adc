#pragma once

#include "core/workspace/records/replies.h"

namespace tdlens::test {

/// Each link is in `‹›`.
inline std::string textOf(const reply::LinkedText &pieces) {
  std::string text;
  for (const reply::TextPiece &piece : pieces)
    text += piece.link ? "‹" + piece.text + "›" : piece.text;
  return text;
}

/// Lines of LLVM's library move between its releases.
inline std::string textOf(const reply::Place &place) {
  return place.file == "test.td" ? std::to_string(place.line) + ":" + std::to_string(place.column)
                                 : place.file.substr(place.file.rfind('/') + 1);
}

} // namespace tdlens::test
