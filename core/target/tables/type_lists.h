// The table of every register class's types, in which a list that ends another shares its place.
#pragma once

#include "core/target/target.h"

namespace tdlens {

class TypeLists {
public:
  /// One line of the table. `MVT::Other` follows its types.
  struct Row {
    uint32_t offset = 0;
    std::vector<ValueTypeId> types;
  };

  /// A synthesised class has the list of a declared one, so this needs only those.
  explicit TypeLists(const Target &target);

  llvm::ArrayRef<Row> rows() const { return rows_; }
  /// Where the types of one of the target's classes start, in one mode.
  uint32_t offsetOf(llvm::ArrayRef<ModalType> types, Mode mode) const;

private:
  std::vector<Row> rows_;
};

} // namespace tdlens
