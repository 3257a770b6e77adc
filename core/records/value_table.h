#pragma once

#include "core/records/store.h"
#include "core/records/type_table.h"
#include "core/records/value.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tdlens {

/// The groups that variables fall into. A value has one bit for each group that it mentions, so a
/// substitution skips all that cannot concern it.
namespace variable_groups {
inline constexpr uint32_t fields = 1U << 31;
/// No variable is in this one.
inline constexpr uint32_t none = 1U << 30;
inline constexpr uint32_t all = UINT32_MAX;
inline uint32_t ofTemplate(uint32_t index) { return 1U << (index % 19); }
inline uint32_t ofIterator(Value name) {
  return 1U << (19 + (llvm::DenseMapInfo<Value>::getHashValue(name) % 11));
}
} // namespace variable_groups

/// Makes each value once. It builds what it is told to, and evaluates nothing.
class ValueTable {
public:
  ValueTable(Store &store, TypeTable &types);

  Value unset() const { return unset_; }
  Value bit(bool set) const { return bits_[set]; }
  Value integer(int64_t value);
  Value string(llvm::StringRef characters, bool isCode = false);
  Value emptyString() const { return emptyString_; }
  Value findString(llvm::StringRef characters) const;
  Value def(const Record &record);
  Value bits(llvm::ArrayRef<Value> lowestFirst);
  /// The low bits of a number. Any past the 64th are 0.
  Value bits(uint32_t width, int64_t number);
  Value list(const Type *element, llvm::ArrayRef<Value> elements) {
    return compound(ValueKind::List, {}, types_.listOf(element), elements);
  }
  Value dag(Value op, Value name, llvm::ArrayRef<Value> arguments, llvm::ArrayRef<Value> names);
  Value variable(Value name, const Type *type, uint32_t group);
  Value anonymousName(uint32_t number);
  Value bitOf(Value whole, uint32_t index);
  /// An `Instance`'s parts alternate a parameter's position or name with its value. `site` is the
  /// expression that an `Operation`, a `FieldOf` or an `Instance` comes from.
  Value compound(ValueKind kind, Op op, const Type *type, llvm::ArrayRef<Value> parts,
                 const syntax::Expr *site = nullptr);
  /// Stands for a type among an operation's operands.
  Value typeOperand(const Type *type) { return compound(ValueKind::Unset, {}, type, {}); }

  /// What those three kinds keep after their parts. It is no part of their identity.
  struct Extras {
    /// The first expression that came to this value.
    const syntax::Expr *site;
    /// The record that an `Instance` has made.
    const Record *record;
  };
  static bool hasExtras(ValueKind kind) { return kind >= ValueKind::FieldOf; }
  static Extras &extrasOf(Value value) {
    return *reinterpret_cast<Extras *>(value.node().parts() + value.node().size);
  }

private:
  struct Bucket {
    uint32_t hash = 0;
    Value value;
  };

  template <typename Matches> size_t probe(uint32_t hash, Matches matches) const;
  template <typename Matches, typename Make>
  Value intern(uint32_t hash, Matches matches, Make make);
  void grow();
  void erase(Bucket bucket);
  ValueNode *allocate(ValueKind kind, const Type *type, uint8_t flags, size_t trailingBytes);
  Value number(ValueKind kind, const Type *type, int64_t number);
  Value makeCompound(ValueKind kind, Op op, const Type *type, llvm::ArrayRef<Value> parts);
  Value makeLeaf(ValueKind kind, const Type *type, Value part, uint32_t group);

  Store &store_;
  TypeTable &types_;
  std::vector<Bucket> buckets_;
  size_t count_ = 0;
  Value unset_;
  Value emptyString_;
  std::array<Value, 2> bits_;
  std::array<Value, 1024> smallIntegers_;
};

} // namespace tdlens
