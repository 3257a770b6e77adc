#pragma once

#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace tdlens {

/// Many short texts, in lower case and end to end, which makes them quick to search.
class FoldedLines {
public:
  void add(llvm::StringRef line) {
    text_ += line;
    std::transform(text_.end() - line.size(), text_.end(), text_.end() - line.size(),
                   [](char character) { return llvm::toLower(character); });
    starts_.push_back(text_.size());
  }
  /// Forgets all but the first `count`.
  void truncate(size_t count) {
    starts_.resize(std::min(count, size()) + 1);
    text_.resize(starts_.back());
  }

  size_t size() const { return starts_.size() - 1; }
  std::string_view operator[](size_t line) const {
    return {text_.data() + starts_[line], starts_[line + 1] - starts_[line]};
  }
  /// `word` must be in lower case.
  bool contains(size_t line, std::string_view word) const {
    return (*this)[line].find(word) != std::string_view::npos;
  }

private:
  std::string text_;
  std::vector<size_t> starts_{0};
};

} // namespace tdlens
