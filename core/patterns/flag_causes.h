// What decides an instruction's flags, for inferring them and for explaining them.
#pragma once

#include "core/patterns/written_pattern.h"

namespace tdlens {

/// Variants are left out, since each has the very nodes of the form that it comes from.
inline auto decidingForms(const WrittenPattern &pattern) {
  return llvm::make_filter_range(
      pattern.forms, [](const Form &form) { return form.drop == Drop::None && !form.isVariant; });
}

/// Such as "may load".
llvm::StringRef wordsFor(Effect effect);
/// The first node that has the effect, or null.
const Node *findCause(const Form &form, Effect effect);
/// The list that gives an operator, an intrinsic or a complex pattern its effects.
ValuePath pathOfProperties(Catalog &catalog, const Node &node);
/// The setting that forbids guessing, if one does.
Checked<std::optional<ValuePath>> findGuessingBan(const PatternContext &context);

} // namespace tdlens
