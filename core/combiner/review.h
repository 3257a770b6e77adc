// Gathers what is wrong with one rule, fragment or group: its first error, and its warnings.
#pragma once

#include "core/combiner/rule.h"

#include "llvm/ADT/StringSet.h"

namespace tdlens::combiner {

/// Whether a value is the record of that name.
inline bool isDef(Value value, llvm::StringRef name) {
  return value.asRecord() && value.asRecord()->name() == name;
}

/// These make a part's name fit for a message.
using tdlens::quoted;
inline std::string quoted(const Operand &operand) { return quoted(operand.text()); }
inline std::string quoted(const Pattern &pattern) {
  return pattern.head ? quoted(*pattern.head) : "C++ code";
}

/// Adds to a diagnostic that may have been dropped, in which case no text is looked for.
struct Annotator {
  Catalog &catalog;
  Diagnostic *diagnostic;

  const Annotator &note(const ValuePath &path, const llvm::Twine &message) const;
  /// Suggests what `$written` was meant to be, among the names of operands.
  const Annotator &suggest(llvm::StringRef written, llvm::ArrayRef<const Block *> blocks) const;
};

class Review : public RecordReader {
public:
  using RecordReader::RecordReader;

  Annotator refuse(Code code, const ValuePath &where, const llvm::Twine &message);
  /// Each permutation comes upon the same things, so a message is given only once.
  Annotator warn(Code code, const ValuePath &where, const llvm::Twine &message);

  llvm::ArrayRef<Fault> warnings() const { return warnings_; }

private:
  Annotator annotate(Diagnostic *diagnostic, const ValuePath &where) const;

  std::vector<Fault> warnings_;
  llvm::StringSet<> warned_;
};

} // namespace tdlens::combiner
