// Finds the text that wrote any part of any record.
//
// Values are shared, so they carry no location, and nothing is recorded while records are built.
// When asked, this walks from a record's statement to the expression that last set a field, and on
// through template arguments, variables, loops and operators.
#pragma once

#include "core/records/record.h"
#include "core/source/span.h"

#include "llvm/ADT/SmallVector.h"

#include <cstdint>

namespace tdlens {

class RecordTable;

struct PathStep {
  enum class Kind : uint8_t { Field, Element, DagOperator, DagArgument };

  Kind kind;
  uint32_t index = 0;
  Value name = {};

  bool operator==(const PathStep &) const = default;

  static PathStep field(Value name) { return {Kind::Field, 0, name}; }
  static PathStep element(uint32_t index) { return {Kind::Element, index}; }
  static PathStep dagOperator() { return {Kind::DagOperator}; }
  static PathStep dagArgument(uint32_t index) { return {Kind::DagArgument, index}; }
};

/// A part of a record. The first step is a field; a later field steps into the record found there.
struct ValuePath {
  const Record *record = nullptr;
  llvm::SmallVector<PathStep, 6> steps;

  bool operator==(const ValuePath &) const = default;

  ValuePath then(PathStep step) const {
    ValuePath longer = *this;
    longer.steps.push_back(step);
    return longer;
  }
  /// Null if there is no such part.
  Value value() const;
};

/// The text behind a value, from where it is used to where it was first spelled out. For `RC:$a` in
/// a multiclass, that is `RC:$a` and then the `GPR` in `defm X : M<GPR>`.
using Trail = llvm::SmallVector<Span, 4>;

/// A `let` or a declaration that gives a field a value.
struct Setter {
  const syntax::Statement *item;
  Value value;
  Trail trail;
};

class Origins {
public:
  explicit Origins(RecordTable &records) : records_(records) {}

  /// Never empty: where a value was computed rather than passed on, the trail ends at the
  /// expression that computed it, and at worst at the record. It is too slow to call in bulk.
  Trail trace(const ValuePath &path) const;
  /// All that set a field of a `def`: first the one that has the last word, then those it replaced.
  llvm::SmallVector<Setter, 4> settersOf(const Record &record, Value field) const;

private:
  RecordTable &records_;
};

} // namespace tdlens
