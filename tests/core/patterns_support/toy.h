#pragma once

#include "core/workspace/workspace.h"

#include <map>
#include <string>

namespace tdlens::test {

inline constexpr const char *includeToy = "include \"toy.td\"\n";

/// As `inputOf`, and it can also include `toy.td`.
Input toyInput(std::string text, std::map<std::string, std::string> others = {});

/// As `tdlens patterns` prints them.
std::string patternsOf(Workspace &workspace);

template <typename Reply> std::string jsonOf(const Reply &reply) {
  std::string text;
  llvm::raw_string_ostream out(text);
  llvm::json::OStream json(out);
  reply::writeJson(json, reply);
  return text;
}

} // namespace tdlens::test
