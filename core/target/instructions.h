// What an instruction declares: its operands, its implicit definitions and its flags.
#pragma once

#include "core/target/record_reader.h"

#include <array>
#include <cstdint>
#include <optional>

namespace tdlens {

struct InstructionOperand {
  const Record *record = nullptr;
  Value name;
  /// Whether it is written in `outs` rather than `ins`, and at which position.
  bool isInOuts = false;
  uint32_t position = 0;
  /// Its `MIOperandInfo`. Null unless it is an `Operand`.
  Value parts;
  /// The dag that names those parts, as in `(memory $base, $offset):$address`, or null.
  Value partNames;

  size_t width() const { return parts ? std::max<size_t>(parts.dagSize(), 1) : 1; }
};

/// Instructions with the same `outs`, `ins` and constraints share one.
struct OperandList {
  /// The outputs, then the inputs. `variable_ops` is not among them.
  llvm::ArrayRef<InstructionOperand> operands;
  uint32_t outputCount = 0;
  bool isVariadic = false;
};

/// What an instruction or a pattern may do besides computing its results.
enum class Effect : uint8_t { Load, Store, Other };
inline constexpr std::array allEffects = {Effect::Load, Effect::Store, Effect::Other};
/// The field of an instruction that states it, such as `mayLoad`.
const char *fieldOf(Effect effect);

class Effects {
public:
  Effects() = default;
  explicit Effects(Effect effect) : bits_(1U << static_cast<unsigned>(effect)) {}

  bool has(Effect effect) const { return (bits_ & Effects(effect).bits_) != 0; }
  bool isEmpty() const { return bits_ == 0; }
  bool hasAll() const { return bits_ == (1U << allEffects.size()) - 1; }
  void add(Effects others) { bits_ |= others.bits_; }
  void addIf(bool condition, Effect effect) { add(condition ? Effects(effect) : Effects()); }

private:
  uint8_t bits_ = 0;
};

struct Instruction {
  const Record *record = nullptr;
  /// Never null: a broken list is empty.
  const OperandList *operandList = nullptr;
  /// The first register in `Defs`, or null.
  const Record *firstImplicitDef = nullptr;
  /// Its `Pattern` list, or null if that is unset or empty.
  Value pattern;
  /// Counts from 0 in order of definition.
  uint32_t index = 0;
  /// The flags that are set to either value, and those that are set to true.
  Effects stated;
  Effects statedTrue;
  /// The library's pseudo-instruction that it replaces on this target, or null.
  const Record *standsInFor = nullptr;
  Fault fault = nullptr;
};

class Instructions {
public:
  explicit Instructions(Catalog &catalog);

  /// Reads the instructions from the record numbered `firstIndex` on, and reports their faults.
  void readFrom(uint32_t firstIndex);
  /// In order of definition.
  llvm::ArrayRef<const Instruction *> all() const { return all_; }
  const Instruction &of(const Record &record) const { return *byRecord_.lookup(record); }

  ValuePath pathOf(const Record &instruction, const InstructionOperand &operand) const;

private:
  const Instruction &read(const Record &record);
  const OperandList *readOperandList(RecordReader &reader);
  void appendOperands(RecordReader &reader, bool isOuts, OperandList &list,
                      llvm::SmallVectorImpl<InstructionOperand> &operands);
  Checked<Value> partsOf(const Record &operand);

  Catalog &catalog_;
  FieldName outs_, ins_, constraints_, defs_, uses_, pattern_;
  std::array<FieldName, allEffects.size()> effectFields_;
  RequiredFields required_;
  std::vector<const Instruction *> all_;
  RecordMap<const Instruction> byRecord_;
  RecordMap<const Checked<Value>> operandParts_;
  llvm::DenseMap<std::tuple<Value, Value, Value>, const OperandList *> operandLists_;
  OperandList brokenList_;
};

} // namespace tdlens
