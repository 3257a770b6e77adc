// Machine value types and hardware modes, as the library being read defines them.
#pragma once

#include "core/target/catalog.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

#include <compare>
#include <cstdint>
#include <map>
#include <vector>

namespace tdlens {

class RecordReader;

/// `DefaultMode` is 0, and the others follow in order of name.
using Mode = uint32_t;
/// One bit for each mode.
using ModeMask = uint64_t;
inline constexpr Mode defaultMode = 0;
inline ModeMask maskOf(Mode mode) { return ModeMask{1} << mode; }

class HardwareModes {
public:
  struct Choice {
    Mode mode;
    const Record *object;
  };

  explicit HardwareModes(Catalog &catalog);

  uint32_t size() const { return records_.size(); }
  ModeMask all() const { return ~ModeMask{0} >> (64 - size()); }
  llvm::StringRef name(Mode mode) const {
    return mode == defaultMode ? "DefaultMode" : records_[mode]->name();
  }
  /// What a `HwModeSelect` record chooses, in order of mode.
  Checked<llvm::SmallVector<Choice, 4>> choices(const Record &selection) const;

private:
  Catalog &catalog_;
  std::vector<const Record *> records_;
};

/// Value types are numbered in the order that `MVT` has them in.
using ValueTypeId = uint32_t;

/// The types that stand for others.
enum class Wildcard : uint8_t {
  None,
  /// `iPTR` and `cPTR`, which may stay in a finished pattern.
  IntegerPointer,
  CapabilityPointer,
  /// `pAny`, `iAny`, `fAny`, `vAny` and `Any`, which are replaced at once by what they stand for.
  AnyPointer,
  AnyInteger,
  AnyFloat,
  AnyVector,
  Anything,
};

struct MachineType {
  /// As in `MVT::name`.
  llvm::StringRef name;
  const Record *record = nullptr;
  /// For a scalable type, the least that it can have.
  uint64_t bits = 0;
  /// Zero unless it is a vector.
  uint32_t lanes = 0;
  /// Itself, unless it is a vector.
  ValueTypeId element = 0;
  Wildcard wildcard = Wildcard::None;
  bool isInteger = false;
  bool isFloat = false;
  bool isVector = false;
  bool isScalableVector = false;
  bool hasScalableSize = false;
  bool isCapability = false;
  /// False for wildcards, tokens and metadata, which no register can hold.
  bool isOrdinary = true;

  bool isOverloaded() const { return wildcard >= Wildcard::AnyPointer; }
};

struct TypeInMode {
  Mode mode;
  ValueTypeId type;

  auto operator<=>(const TypeInMode &) const = default;
};

/// One type for each of some modes, in order of mode. The default mode's serves for the rest.
using ModalType = llvm::SmallVector<TypeInMode, 2>;
inline bool isUniform(const ModalType &type) {
  return type.size() == 1 && type.front().mode == defaultMode;
}
inline std::optional<ValueTypeId> typeIn(const ModalType &type, Mode mode) {
  for (TypeInMode entry : llvm::reverse(type))
    if (entry.mode == mode || entry.mode == defaultMode)
      return entry.type;
  return std::nullopt;
}

class ValueTypes {
public:
  ValueTypes(Catalog &catalog, const HardwareModes &modes);

  const MachineType &operator[](ValueTypeId id) const { return types_[id]; }
  llvm::ArrayRef<MachineType> all() const { return types_; }
  /// What a `ValueType` or `ValueTypeByHwMode` record stands for.
  Checked<ModalType> read(const Record &record) const;

  /// The types that inference itself has to name.
  struct Known {
    ValueTypeId other, i32, untyped, none, integerPointer, capabilityPointer;
  };
  const Known &known() const { return known_; }

private:
  ValueTypeId add(llvm::StringRef name);
  void define(const Record &record);
  /// Empty unless the library numbers its value types.
  std::optional<int64_t> numberOf(const Record &record) const;
  llvm::StringRef nameOf(RecordReader &reader) const;
  Checked<ValueTypeId> readPlain(const Record &record) const;

  Catalog &catalog_;
  const HardwareModes &modes_;
  std::vector<MachineType> types_;
  llvm::StringMap<ValueTypeId> ids_;
  /// The first record with each number. Any other is another name for it.
  std::map<int64_t, const Record *> numbered_;
  Known known_{};
};

} // namespace tdlens
