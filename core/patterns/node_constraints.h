// The constraints that each kind of node puts on its own types and on its children's.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

class NodeConstraints {
public:
  /// A matcher sees only operators: to it, a register class or a complex pattern has no type.
  enum class View : uint8_t { Whole, Matcher };

  explicit NodeConstraints(Compilation &compilation, View view = View::Whole)
      : compilation_(compilation), rules_(compilation.context().rules), view_(view) {}

  /// Applies every constraint in a tree once. Their order matters, because pointer types make
  /// narrowing depend on what is known so far.
  void sweep(Node &root);
  /// Sweeps until nothing changes.
  void settle(Node &root);
  /// Whether any sweep has met a `bitconvert`.
  bool sawBitconvert() const { return sawBitconvert_; }

private:
  void visit(Node &node);
  void visitChildren(Node &node);
  void visitLeaf(Node &node);
  void visitInteger(Node &node);
  void visitOperator(Node &node);
  void visitIntrinsic(Node &node);
  void visitInstruction(Node &node);
  void visitOther(Node &node);
  void applyConstraint(Node &node, uint32_t index, const TypeConstraint &constraint);
  void applyRelation(TypeRule rule, Slot first, Slot second, Cause cause);
  void applyToGiven(TypeRule rule, Slot slot, Cause cause);
  void applyOperands(Node &node, const InstructionSymbol &instruction);
  void applyOperand(Slot slot, const Node &owner, const OperandSymbol &operand, uint32_t index,
                    uint32_t part = 0);
  void checkRegisterSequence(const Node &node);
  bool hasOperandCount(const Node &node, size_t expected);
  void failIncomparable(Slot slot, const Cause &cause);

  Compilation &compilation_;
  TypeRules &rules_;
  View view_;
  uint64_t visitCount_ = 0;
  bool sawBitconvert_ = false;
};

/// Whether a number can be written in a type's bits, signed or unsigned.
bool fitsIn(int64_t number, const MachineType &type);

} // namespace tdlens
