// What `-gen-vt` makes of the `ValueType` records. It needs no target.
//
// Unlike `ValueTypes`, it has a row for every record, even one that repeats a name or depends on
// the hardware mode.
#pragma once

#include "core/target/catalog.h"

#include <string>

namespace tdlens {

struct ValueTypeRow {
  /// As in `MVT::name`.
  llvm::StringRef name;
  const Record *record = nullptr;
  int64_t bits = 0;
  /// Zero and null unless it is a vector.
  int64_t lanes = 0;
  const Record *element = nullptr;
  /// How many vectors a tuple has.
  int64_t fieldCount = 0;
  bool isOverloaded = false;
  bool isInteger = false;
  bool isFloat = false;
  bool isScalable = false;
  bool isTuple = false;
  bool isCapability = false;
  bool isOrdinary = false;
  /// The C++ that builds its IR type, or empty.
  std::string irType;

  bool isVector() const { return element != nullptr; }
  /// The arguments of its `GET_VT_ATTR` between the name and the element.
  std::vector<std::string> numbers() const;
};

/// A pair of enumerators, `FIRST_name` and `LAST_name`.
struct ValueTypeRange {
  llvm::StringRef name;
  llvm::StringRef first;
  llvm::StringRef last;
};

class ValueTypeTable {
public:
  /// Reports what is wrong to `catalog`.
  explicit ValueTypeTable(Catalog &catalog);

  llvm::ArrayRef<ValueTypeRow> rows() const { return rows_; }
  /// Those that are not empty, by name.
  std::vector<ValueTypeRange> ranges() const;
  /// All that follows the banner.
  std::string print() const;

private:
  std::vector<ValueTypeRow> rows_;
};

} // namespace tdlens
