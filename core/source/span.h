#pragma once

#include <cstdint>

namespace tdlens {

/// A stretch of text. Every file that is read takes its own range of one offset space, so a span
/// needs no file of its own. Offset 0 is in no file.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  explicit operator bool() const { return begin != 0; }
  bool operator==(const Span &) const = default;
  bool contains(uint32_t offset) const { return begin <= offset && offset <= end; }
  Span through(Span last) const { return {begin, last.end}; }
};

} // namespace tdlens
