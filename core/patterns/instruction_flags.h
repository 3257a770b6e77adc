// `mayLoad`, `mayStore` and `hasSideEffects`: stated, inferred from a pattern, or guessed.
#pragma once

#include "core/patterns/written_pattern.h"

namespace tdlens {

class InstructionFlags {
public:
  struct Entry {
    Effects effects;
    /// The pattern that decided the flags which the instruction leaves unset, or null.
    const WrittenPattern *inferredFrom = nullptr;
  };

  /// What is wrong, and the pattern or instruction that it is wrong with.
  struct Problem {
    const Record *record;
    Diagnostic diagnostic;
  };

  InstructionFlags() = default;
  InstructionFlags(PatternContext &context, llvm::ArrayRef<const WrittenPattern *> patterns);

  /// Parallel to `Instructions::all`.
  llvm::ArrayRef<Entry> entries() const { return entries_; }
  llvm::ArrayRef<Problem> problems() const { return problems_; }
  bool hasProblem(const Record &record) const { return troubled_.contains(&record); }

private:
  void infer(llvm::ArrayRef<const WrittenPattern *> patterns);
  void compareWithStated(const WrittenPattern &pattern, const Form &form);
  void completeTheRest(llvm::ArrayRef<const WrittenPattern *> patterns);
  void verify(const WrittenPattern &pattern, const Form &form);
  void reportMissing(const WrittenPattern &pattern, const Form &form, Effect effect);
  /// Null if the record has a problem already, or if there are too many.
  Diagnostic *report(Code code, const Record &record, const llvm::Twine &message);
  void noteOrigin(Diagnostic &diagnostic, const Instruction &instruction, Effect effect) const;

  PatternContext *context_ = nullptr;
  std::vector<Entry> entries_;
  std::vector<Problem> problems_;
  llvm::DenseSet<const Record *> troubled_;
};

} // namespace tdlens
