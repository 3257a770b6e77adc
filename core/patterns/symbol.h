// What a record means where a pattern mentions it, worked out once for all patterns.
#pragma once

#include "core/patterns/type_rules.h"
#include "core/target/intrinsics.h"
#include "core/target/node_properties.h"

#include <cstdint>

namespace tdlens {

struct Node;

enum class SymbolKind : uint8_t {
  // Leaves.
  Integer,
  /// A bare `$name`.
  Variable,
  /// `node`, which stands for a fragment's operand.
  Parameter,
  ValueType,
  RegisterClass,
  RegisterClassByMode,
  RegisterOperand,
  /// `ptr_rc` and its kin, where the dialect gives them a type.
  PointerClass,
  Register,
  SubRegisterIndex,
  ConditionCode,
  ComplexLeaf,
  Operand,
  /// `srcvalue`.
  SourceValue,
  /// `immAllOnesV` and `immAllZerosV`.
  ConstantVector,
  /// `zero_reg` and `undef_tied_input`.
  NoRegister,
  /// Anything else.
  BadLeaf,

  // The kinds from here on stand at the head of a dag.
  Operator,
  Intrinsic,
  Instruction,
  Transform,
  ComplexPattern,
  Fragment,
  Set,
  /// `implicit`, where the dialect has it.
  Clobbers,
  /// A value type. It narrows its operand, and leaves no node of its own.
  Cast,
  BadOperator,
};

/// The operators and instructions that the selector knows by name.
enum class Builtin : uint8_t {
  None,
  /// `imm`.
  Immediate,
  /// `fpimm`.
  FloatImmediate,
  /// The other operators that may appear in a result, such as `timm` and `tglobaladdr`.
  TargetLeaf,
  Bitconvert,
  /// `and` and `or`, which are matched together with a constant mask.
  Mask,
  /// `intrinsic_wo_chain` and its kin, which take an intrinsic's number first.
  IntrinsicCall,
  InsertSubRegister,
  RegisterSequence,
};

struct Symbol {
  SymbolKind kind = SymbolKind::BadLeaf;
  Builtin builtin = Builtin::None;
  NodeProperties properties;
  uint16_t resultCount = 1;
  /// What a leaf or a complex pattern may be, and what a cast makes its operand.
  TypeSet types;
  /// Without a name, a register class or a value type is not a value but stands for itself.
  TypeSet typesIfUnnamed;
  /// How many operands of a machine instruction it fills.
  uint32_t width = 1;
  /// Null for an integer, a variable, or a value that has no place in a pattern.
  const Record *record = nullptr;
  /// An integer's value, or what a complex pattern adds to a pattern's complexity.
  int64_t number = 0;
  /// Why its types are not known.
  Fault fault = nullptr;

  bool is(SymbolKind other) const { return kind == other; }
  bool isLeaf() const { return kind < SymbolKind::Operator; }
  bool isComplex() const { return is(SymbolKind::ComplexLeaf) || is(SymbolKind::ComplexPattern); }
  bool standsForItself() const { return !typesIfUnnamed.isUnknown(); }
  /// Whether it gives a value's class, so that in a source it must come with a name.
  bool isRegisterValue() const {
    return is(SymbolKind::RegisterClass) || is(SymbolKind::RegisterOperand);
  }
  template <typename Derived> const Derived &as() const {
    assert(kind == Derived::ownKind);
    return static_cast<const Derived &>(*this);
  }
};

/// One `SDTypeConstraint`. Positions count an operator's results and then its operands.
struct TypeConstraint {
  enum class Shape : uint8_t {
    /// `rule` applies to `subject` and, if it takes two sets, to `given`.
    Alone,
    /// `rule` relates `subject` to `other`.
    Paired,
    /// `rule` relates `given` to `subject`.
    GivenFirst,
    /// `subject` is a value type written as an operand, and `rule` relates that type to `other`.
    TypeOperand,
  };

  Shape shape = Shape::Alone;
  TypeRule rule = TypeRule::Agree;
  bool isPointer = false;
  uint32_t subject = 0;
  uint32_t other = 0;
  TypeSet given;
  const Record *record = nullptr;
};

struct TypeProfile {
  uint16_t resultCount = 0;
  /// Negative if it takes any number.
  int64_t operandCount = 0;
  llvm::ArrayRef<TypeConstraint> constraints;
  Fault fault = nullptr;
};

/// An `SDNode`.
struct OperatorSymbol : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Operator;
  TypeProfile profile;
  /// The C++ class of its nodes.
  llvm::StringRef nodeClass;
};

struct IntrinsicSymbol : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Intrinsic;
  const Intrinsic *intrinsic = nullptr;
  /// The types of its results, then of its parameters.
  llvm::ArrayRef<TypeSet> signature;
};

/// A record as it is used in `outs`, `ins` or `MIOperandInfo`.
struct OperandSymbol {
  const Record *record = nullptr;
  TypeSet types;
  bool hasDefault = false;
  /// It is neither typed nor `unknown`, as `ptr_rc` may not be, so no pattern can fill it.
  bool isTypeless = false;
  Fault fault = nullptr;
  /// Why the selector could not emit its default. It is set when the default is compiled.
  mutable Fault defaultFault = nullptr;
};

struct SignatureEntry {
  const OperandSymbol *whole = nullptr;
  llvm::ArrayRef<const OperandSymbol *> parts;
  /// It has a default, but nothing after it lacks one, so a pattern may give it all the same.
  bool isOverridable = false;

  /// Whether a pattern leaves it out, given whether any of the pattern's operands are left.
  bool isDefaulted(bool hasMore) const { return whole->hasDefault && !(isOverridable && hasMore); }
};

struct InstructionSymbol : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Instruction;
  const Instruction *instruction = nullptr;
  /// Parallel to its operand list.
  llvm::ArrayRef<SignatureEntry> signature;
  /// The type of its first implicit def, if that counts as a result.
  TypeSet implicitResult;
  /// How many operands come before those that a pattern passes. They are its `outs`, unless it has
  /// a pattern of its own: compiling that changes this to the number of operands that it sets.
  mutable uint32_t firstInput = 0;
};

/// What a fragment comes to once it is compiled.
struct FragmentBody {
  /// With other fragments inlined, and typed as far as they can be alone.
  llvm::ArrayRef<Node *> alternatives;
  uint16_t resultCount = 0;
  /// How many scopes had been numbered before it was compiled.
  uint32_t scopesBefore = 0;
  /// The longest chain of fragments that it is made from, itself included.
  uint32_t depth = 0;
  Fault fault = nullptr;
};

/// Its `resultCount` is what its text says, which is all that other fragments go by.
struct FragmentSymbol : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Fragment;
  llvm::ArrayRef<Value> parameters;
  /// An `OutPatFrag`.
  bool isOutput = false;
  bool hasPredicate = false;
  /// Its predicate sees its operands, so each use needs a scope for their names.
  bool needsScope = false;
  /// Null if it has none, or one without code.
  const Symbol *transform = nullptr;
  /// What is wrong only if something uses it.
  Fault useFault = nullptr;
  /// Null until it is compiled.
  mutable const FragmentBody *body = nullptr;
};

} // namespace tdlens
