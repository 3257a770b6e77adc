// Values of the TableGen language. They are immutable and interned, so equality is identity.
#pragma once

#include "core/syntax/operators.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMapInfo.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>

namespace tdlens {

class Record;
struct Type;
struct ValueNode;

enum class ValueKind : uint8_t {
  Unset,
  Bit,
  Int,
  String,
  Def,
  Bits,
  List,
  Dag,
  // The kinds from here on await evaluation.
  Variable,
  /// `anonymous_N`, which is renumbered if the record it names is made more than once.
  AnonymousName,
  /// `value{index}`.
  BitOf,
  /// `value.field`.
  FieldOf,
  /// `Class<arguments>`.
  Instance,
  Operation,
};

/// A pointer-sized handle. A default one is null, and stands for "absent" or "failed".
///
/// Its two low bits say what the value awaits, so that a substitution passes over a record's
/// finished fields without touching their memory.
class Value {
public:
  /// A template argument or an iteration variable is inside.
  static constexpr uintptr_t awaitsArguments = 1;
  /// Something is inside that is known only when its record is complete.
  static constexpr uintptr_t awaitsRecord = 2;
  static constexpr uintptr_t awaitsAnything = awaitsArguments | awaitsRecord;

  Value() = default;
  Value(ValueNode *node, uintptr_t awaited) : raw_(reinterpret_cast<uintptr_t>(node) | awaited) {}
  static Value fromRaw(uintptr_t raw) { return {nullptr, raw}; }

  explicit operator bool() const { return raw_ != 0; }
  bool operator==(const Value &) const = default;
  uintptr_t raw() const { return raw_; }
  uintptr_t awaited() const { return raw_ & awaitsAnything; }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the handle is a tagged pointer.
  ValueNode &node() const { return *reinterpret_cast<ValueNode *>(raw_ & ~awaitsAnything); }

  ValueKind kind() const;
  /// False for a null handle, as are the `as…` queries below.
  bool is(ValueKind other) const { return raw_ != 0 && kind() == other; }
  bool isOperation(Op op) const;
  /// Null for `?`, which has no type.
  const Type *type() const;
  /// Whether nothing in it awaits evaluation. `?` is concrete.
  bool isConcrete() const;

  /// The number that an int, a bit or fully known bits stand for.
  std::optional<int64_t> asInteger() const;
  const Record *asRecord() const;
  /// The characters of a string.
  llvm::StringRef string() const;
  /// The elements of a list, bits from the lowest up, or the parts of any other compound value.
  llvm::ArrayRef<Value> elements() const;
  Value operator[](size_t index) const { return elements()[index]; }

  Value dagOperator() const { return elements()[0]; }
  llvm::ArrayRef<Value> dagArguments() const { return elements().slice(1, dagSize()); }
  /// Names are strings without the `$`, and null where there is none.
  Value dagName() const { return elements()[dagSize() + 1]; }
  llvm::ArrayRef<Value> dagArgumentNames() const { return elements().take_back(dagSize()); }
  size_t dagSize() const { return (elements().size() / 2) - 1; }

  /// As `llvm-tblgen` prints it.
  std::string text() const;
  void appendText(std::string &out) const;

private:
  uintptr_t raw_ = 0;
};

/// The storage behind a `Value`. Its parts or characters follow it in memory.
struct ValueNode {
  enum Flag : uint8_t {
    Concrete = 1,
    /// No `?` is inside, so it can serve as a default argument.
    Complete = 2,
    /// `number` holds its value.
    Numeric = 4,
    /// A string that was written as `[{code}]`.
    CodeString = 8,
    /// A string that some expression has used to refer to a field.
    NamesField = 16,
  };

  /// What a value that awaits evaluation remembers.
  struct Pending {
    /// One bit for each group of variables inside.
    uint32_t variables;
    /// The substitution that last visited it, and that one's result.
    uint32_t visitor;
    uintptr_t result;
  };

  ValueKind kind;
  Op op;
  uint8_t flags;
  /// The number of parts or characters.
  uint32_t size;
  uint32_t depth;
  /// The number of nodes inside, counting shared ones each time.
  uint32_t weight;
  const Type *type;
  union {
    Pending pending;
    int64_t number;
    /// A def's record, or the record that a string names.
    const Record *record;
  };

  bool has(Flag flag) const { return (flags & flag) != 0; }
  Value *parts() { return reinterpret_cast<Value *>(this + 1); }
  char *characters() { return reinterpret_cast<char *>(this + 1); }
};

inline ValueKind Value::kind() const { return node().kind; }
inline bool Value::isOperation(Op op) const { return is(ValueKind::Operation) && node().op == op; }
inline const Type *Value::type() const { return node().type; }
inline bool Value::isConcrete() const { return node().has(ValueNode::Concrete); }
inline llvm::StringRef Value::string() const { return {node().characters(), node().size}; }
inline llvm::ArrayRef<Value> Value::elements() const { return {node().parts(), node().size}; }

inline std::optional<int64_t> Value::asInteger() const {
  if (raw_ != 0 && node().has(ValueNode::Numeric))
    return node().number;
  return std::nullopt;
}

inline const Record *Value::asRecord() const {
  return is(ValueKind::Def) ? node().record : nullptr;
}

} // namespace tdlens

template <> struct llvm::DenseMapInfo<tdlens::Value> {
  static tdlens::Value getEmptyKey() { return tdlens::Value::fromRaw(1); }
  static tdlens::Value getTombstoneKey() { return tdlens::Value::fromRaw(2); }
  static unsigned getHashValue(tdlens::Value value) {
    return (static_cast<uint32_t>(value.raw() >> 3) * 0x9E3779B1U) >> 7;
  }
  static bool isEqual(tdlens::Value left, tdlens::Value right) { return left == right; }
};
