#pragma once

#include "core/records/substitution.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tdlens {

/// Copies the entries of a multiclass or a loop with their variables bound, and unrolls each loop
/// whose list has become known. A record that fails costs only itself.
class Expander {
public:
  using Sink = llvm::function_ref<void(Entry &&)>;

  /// In a `final` expansion no arguments are to come, so every loop must unroll.
  Expander(Evaluator &evaluator, bool final) : evaluator_(evaluator), final_(final) {}

  void expand(const Multiclass &multiclass, llvm::ArrayRef<Value> arguments,
              const Expansion &expansion, Sink sink);
  void expand(const Loop &loop, Sink sink);
  /// Whether a failure has left something out.
  bool damaged() const { return damaged_; }

private:
  void expand(llvm::ArrayRef<Entry> entries, bool direct, Sink sink);
  Draft copy(const Draft &draft, ArgumentSubstitution &substitution, bool direct);
  Value listOf(const Loop &loop);
  bool recover();

  Evaluator &evaluator_;
  bool final_;
  /// A `defm` gathers its drafts before any of them is counted as a record.
  uint32_t draftCount_ = 0;
  bool damaged_ = false;
  llvm::SmallVector<Binding, 16> bindings_;
  const Expansion *expansion_ = nullptr;
};

/// Remembers that a record of this name failed, or, if the name is not all known, that some with
/// its known start did.
void markBroken(RecordTable &records, Value name, bool isPrefix = false);

} // namespace tdlens
