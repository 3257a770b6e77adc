#include "core/records/user_regex.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

/// At least its length once each `{m,n}` is written out, which is how the library compiles it.
uint64_t expandedSize(llvm::StringRef pattern) {
  llvm::SmallVector<uint64_t> groups{0};
  uint64_t last = 0;
  while (!pattern.empty() && groups.back() <= limits::regexSize) {
    uint64_t count = 0;
    if (pattern.consume_front("(")) {
      groups.push_back(0);
    } else if (groups.size() > 1 && pattern.consume_front(")")) {
      last = groups.pop_back_val() + 1;
      groups.back() += last;
    } else if (pattern.consume_front("{") || pattern.consume_front(",")) {
      last *= pattern.consumeInteger(10, count) ? 1 : std::clamp<uint64_t>(count, 1, 256);
      groups.back() += last;
    } else {
      last = pattern.front() == '}' ? last : 1;
      ++groups.back();
      pattern = pattern.drop_front();
    }
    if (groups.size() > limits::regexDepth)
      return UINT64_MAX;
  }
  return *llvm::max_element(groups);
}

} // namespace

std::optional<llvm::Regex> compileRegex(const Application &application, llvm::StringRef pattern) {
  uint64_t size = expandedSize(pattern);
  if (size > limits::regexSize) {
    application.evaluator.fail(Code::LimitReached, spanOf(application.site),
                               "this regular expression is too large or too deeply nested");
    return std::nullopt;
  }
  application.evaluator.spend(64 + size);
  llvm::Regex regex(pattern);
  if (std::string reason; !regex.isValid(reason)) {
    application.fail("is given a malformed regular expression: " + reason);
    return std::nullopt;
  }
  return regex;
}

llvm::StringRef requiredText(llvm::StringRef pattern) {
  if (pattern.contains('|'))
    return {};
  pattern.consume_front("^");
  llvm::StringRef word = pattern.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
  // What follows may make the last letter optional.
  return word.empty() ? word : word.drop_back();
}

} // namespace tdlens
