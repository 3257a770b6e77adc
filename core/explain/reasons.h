// Why one result of a node has its types in a mode, and why it lacks another.
#pragma once

#include "core/patterns/derivation.h"

namespace tdlens {

struct ReasonLink {
  Narrowing narrowing;
  std::string text;
  TypeList removed;
  TypeList left;
};

struct Reason {
  std::string summary;
  std::vector<ReasonLink> links;
  /// Those that it had at some point, then the other legal ones.
  TypeList lacking;
};

/// One result of a recorded node, in one mode.
struct Question {
  const Node &node;
  uint32_t result;
  Mode mode;
  /// The modes in which the node's form exists.
  ModeMask liveModes;
};

Reason whyTypes(PatternContext &context, const Question &question);
Reason whyNotType(PatternContext &context, const Question &question, ValueTypeId type);

} // namespace tdlens
