#include "core/combiner/review.h"

#include "core/target/name_hints.h"

namespace tdlens::combiner {

const Annotator &Annotator::note(const ValuePath &path, const llvm::Twine &message) const {
  if (diagnostic && path.record)
    catalog.note(*diagnostic, path, message.str());
  return *this;
}

const Annotator &Annotator::suggest(llvm::StringRef written,
                                    llvm::ArrayRef<const Block *> blocks) const {
  if (!diagnostic)
    return *this;
  std::vector<KnownName> known;
  for (const Block *block : blocks)
    for (const Pattern &pattern : block->patterns)
      for (const Operand &operand : pattern.operands)
        if (operand.isNamed() && operand.name != written)
          known.push_back({catalog.records().findName(operand.name), {}});
  suggestName(catalog, *diagnostic, written, known);
  return *this;
}

Annotator Review::refuse(Code code, const ValuePath &where, const llvm::Twine &message) {
  return annotate(fail(code, where, message), where);
}

Annotator Review::warn(Code code, const ValuePath &where, const llvm::Twine &message) {
  constexpr size_t mostWarnings = 20;
  if (warnings_.size() >= mostWarnings || !warned_.insert(message.str()).second)
    return {catalog(), nullptr};
  RecordReader aside(catalog(), subject());
  Diagnostic *warning = aside.fail(code, where, message);
  warnings_.push_back(aside.fault());
  return annotate(warning, where);
}

Annotator Review::annotate(Diagnostic *diagnostic, const ValuePath &where) const {
  if (diagnostic && where.record != &subject())
    noteInstance(*diagnostic, subject());
  return {catalog(), diagnostic};
}

} // namespace tdlens::combiner
