// The replies that an editor needs.
#pragma once

#include "core/workspace/records/replies.h"

namespace tdlens::reply {

/// What a word in the source stands for.
struct Insight {
  /// Such as "template argument". Empty where the heading says it.
  std::string role;
  /// As it would be declared, such as `RegisterClass RC` or `def ADD : ALU_rr`. May be empty.
  LinkedText heading;
  /// Empty if it has none, or if that is not known.
  LinkedText value;
  /// Where to go from the word.
  std::optional<Place> definition;
  /// For part of a pasted name, the record that the whole names.
  std::optional<Name> spelled;
  /// One of the records that the text around the word helps to make.
  std::optional<Name> instance;
  /// The answer may differ for the others.
  bool variesByInstance = false;
  TDLENS_REPLY(Insight, role, heading, value, definition, spelled, instance, variesByInstance)
};

TDLENS_CHOICE(CompletionKind, Keyword, Operator, Variable, Field, Record, Class, Multiclass)

struct Completion {
  CompletionKind kind = CompletionKind::Keyword;
  std::string label;
  /// Its type, parents or parameters.
  std::string detail;
  TDLENS_REPLY(Completion, kind, label, detail)
};

struct Completions {
  /// How many characters before the caret a label replaces.
  uint32_t typed = 0;
  /// Best first.
  std::vector<Completion> options;
  TDLENS_REPLY(Completions, typed, options)
};

} // namespace tdlens::reply
