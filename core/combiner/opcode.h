// What a combine rule needs to know of an instruction or an intrinsic. Only those that rules name
// are read, so that checking one rule does not cost a pass over the target.
#pragma once

#include "core/target/record_reader.h"

#include <string>
#include <vector>

namespace tdlens::combiner {

struct DeclaredOperand {
  /// Such as `MCOI::OPERAND_GENERIC_0`. Empty for an intrinsic's, of which nothing is inferred.
  std::string category;
  /// Such as `type0`, and where the opcode says so. Null if it says nothing.
  const Record *record = nullptr;
  ValuePath path = {};
  bool isNeverRegister = false;

  /// Whether all operands of this category in one instruction have the same type.
  bool isGeneric() const;
};

struct Opcode {
  /// For an intrinsic, the `G_INTRINSIC…` that carries it.
  const Record *instruction = nullptr;
  const Record *intrinsic = nullptr;
  /// As C++ refers to the instruction, and as IR refers to the intrinsic.
  std::string qualifiedName;
  std::string intrinsicName;
  std::vector<DeclaredOperand> outputs;
  std::vector<DeclaredOperand> inputs;
  /// Stands for each operand beyond those.
  DeclaredOperand extra;
  /// Of the instruction. An intrinsic's own operands are fixed.
  bool isVariadic = false;
  bool extrasAreOutputs = false;
  bool touchesMemory = false;
  /// Whether its first two inputs can change places.
  bool isCommutative = false;

  bool is(llvm::StringRef name) const { return instruction->name() == name; }
  bool takesExtras() const { return isVariadic && !intrinsic; }
};

/// `record` is an `Instruction` or an `Intrinsic`.
Checked<Opcode> readOpcode(Catalog &catalog, const Record &record);

} // namespace tdlens::combiner
