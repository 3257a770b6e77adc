// Puts a recorded narrowing into plain words, for errors and explanations alike.
#pragma once

#include "core/patterns/derivation.h"

namespace tdlens {

/// A node's operator as the pattern spells it: `load` for the `ld` that `load` stands for. A
/// fragment with several alternatives does not lend its name, which would not tell them apart.
std::string writtenLabelOf(const Node &node);
/// How a message refers to one result of a node.
std::string quoted(Slot slot);
/// Such as "a, b and c".
std::string joinWithAnd(llvm::ArrayRef<std::string> parts);

class ConstraintWords {
public:
  /// With a mode, only that mode's types are named. `subject`, if there is one, is called "it".
  explicit ConstraintWords(PatternContext &context, std::optional<Mode> mode = {},
                           Slot subject = {})
      : context_(context), mode_(mode), subject_(subject) {}

  /// What the constraint says, such as "`add` needs `$a` to be an integer".
  std::string demandOf(const Narrowing &narrowing) const;
  /// That, and what it did.
  std::string sentenceFor(const Narrowing &narrowing, llvm::ArrayRef<ValueTypeId> removed,
                          TypeSet left) const;
  /// One constraint of a profile, apart from any pattern: "operand 1 must be an integer".
  std::string statementOf(const TypeConstraint &constraint, const TypeProfile &profile) const;
  /// What imposes it, such as "the register class `GPR`".
  static std::string agentOf(const Narrowing &narrowing);
  /// Such as "i32 or f32".
  std::string typesOf(TypeSet set) const;

private:
  std::string name(Slot slot, const Narrowing &narrowing) const;
  std::string ownTypeDemand(const Narrowing &narrowing) const;
  std::string profileDemand(const Narrowing &narrowing) const;
  std::string operandDemand(const Narrowing &narrowing) const;
  std::string sameNameDemand(const Narrowing &narrowing) const;
  std::string listOf(llvm::ArrayRef<ValueTypeId> types) const;

  PatternContext &context_;
  std::optional<Mode> mode_;
  Slot subject_;
};

} // namespace tdlens
