// Where one instruction's `mayLoad`, `mayStore` and `hasSideEffects` come from.
#pragma once

#include "core/patterns/backend.h"
#include "core/workspace/instructions/queries.h"

namespace tdlens {

class FlagReasons {
public:
  FlagReasons(Backend &backend, const Instruction &instruction);

  reply::FlagReason of(Effect effect) const;
  std::optional<reply::FlagInference> inference() const;

private:
  void explainStated(Effect effect, reply::FlagReason &reason) const;
  void explainInferred(Effect effect, reply::FlagReason &reason) const;
  void explainUndecided(reply::FlagReason &reason) const;
  reply::FlagNode describe(const Node &node) const;
  reply::Citation cite(std::string label, Span span) const;

  Backend &backend_;
  Catalog &catalog_;
  const Instruction &instruction_;
  InstructionFlags::Entry entry_;
  std::optional<ValuePath> guessingBan_;
  /// The form of `entry_.inferredFrom` that decides, or null.
  const Form *form_ = nullptr;
};

} // namespace tdlens
