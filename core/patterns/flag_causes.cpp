#include "core/patterns/flag_causes.h"

namespace tdlens {

llvm::StringRef wordsFor(Effect effect) {
  constexpr std::array verbs = {"may load", "may store", "has side effects"};
  return verbs[static_cast<size_t>(effect)];
}

const Node *findCause(const Form &form, Effect effect) {
  return findNode(*form.source,
                  [&](const Node &node) { return node.symbol->properties.effects.has(effect); });
}

ValuePath pathOfProperties(Catalog &catalog, const Node &node) {
  return RecordReader(catalog, *node.symbol->record)
      .path(node.is(SymbolKind::Intrinsic) ? "IntrProperties" : "Properties");
}

Checked<std::optional<ValuePath>> findGuessingBan(const PatternContext &context) {
  if (!context.target.record())
    return {};
  RecordReader reader(context.catalog, *context.target.record());
  const Record *set = reader.record("InstructionSet");
  if (!set)
    return {std::nullopt, reader.fault()};
  RecordReader options(context.catalog, *set);
  if (options.bit("guessInstructionProperties") || options.fault())
    return {std::nullopt, options.fault()};
  return {options.path("guessInstructionProperties"), nullptr};
}

} // namespace tdlens
