// The types of the TableGen language. Each is interned, so equal types are the same object.
#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <string>

namespace tdlens {

struct Class;
class Value;

enum class TypeKind : uint8_t { Bit, Bits, Int, String, List, Dag, Record };

struct Type {
  TypeKind kind;
  uint32_t width = 0;
  const Type *element = nullptr;
  /// What a record of this type derives from, ordered by name. None means any record.
  llvm::ArrayRef<const Class *> classes = {};
  /// How many lists it is inside one another.
  uint32_t depth = 0;
  /// The list of this type, once something has asked for it.
  mutable const Type *list = nullptr;

  bool is(TypeKind other) const { return kind == other; }
  bool derivesFrom(const Class &base) const;
  /// Whether a value of this type is one of `other` as it stands.
  bool isA(const Type *other) const { return this == other || refines(other); }
  /// Whether some values of this type convert to `other`.
  bool convertsTo(const Type *other) const;
  /// The type of a field that all its records have, or null.
  const Type *fieldType(Value name) const;
  std::string text() const;

private:
  bool refines(const Type *other) const;
};

} // namespace tdlens
