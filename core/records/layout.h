// Which field is in which slot. Records with the same fields share a layout, so a record is only
// an array of values.
#pragma once

#include "core/records/value.h"

#include "llvm/ADT/DenseMap.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tdlens {

class Store;

struct Field {
  Value name;
  const Type *type;
  /// Declared with `field`, which lets its value stay unresolved.
  bool mayStayOpen;

  bool operator==(const Field &) const = default;
};

/// The fields of one layout, and of every layout that is a prefix of it.
struct FieldTable {
  std::vector<Field> fields;
  llvm::DenseMap<Value, uint32_t> slots;
  /// Made after the store's checkpoint.
  bool provisional = false;
};

struct Layout {
  FieldTable *table = nullptr;
  uint32_t size = 0;

  const Field &operator[](uint32_t slot) const { return table->fields[slot]; }

  std::optional<uint32_t> slotOf(Value name) const {
    if (size == 0)
      return std::nullopt;
    auto found = table->slots.find(name);
    if (found == table->slots.end() || found->second >= size)
      return std::nullopt;
    return found->second;
  }
};

/// Builds layouts, and remembers each step so that records built alike end with the same one.
class Layouts {
public:
  /// What a record's layout becomes when it inherits from a class.
  struct Merge {
    Layout layout;
    /// Where each of the class's fields is in it.
    llvm::ArrayRef<uint32_t> slots;
  };

  explicit Layouts(Store &store) : store_(store) {}

  Layout extend(Layout layout, const Field &field);
  Merge merge(Layout own, Layout inherited);

private:
  Store &store_;
  llvm::DenseMap<std::tuple<FieldTable *, uint32_t, Value, const Type *, uint32_t>, FieldTable *>
      branches_;
  llvm::DenseMap<std::tuple<FieldTable *, uint32_t, FieldTable *, uint32_t>, Merge> merges_;
};

} // namespace tdlens
