// What compiles but is wrong in records other than patterns' trees.
#pragma once

#include "core/explain/warnings/inspection.h"

namespace tdlens {

/// Finds predicates that a record was given and that a later `let` or class took away.
class PredicateCheck {
public:
  explicit PredicateCheck(Catalog &catalog) : catalog_(catalog), field_(catalog, "Predicates") {}

  void check(const Record &record, Findings &findings);

private:
  bool maySetTwice(const Record &record);
  size_t countSetters(const syntax::Statement &statement);

  Catalog &catalog_;
  FieldName field_;
  llvm::DenseMap<const syntax::Statement *, size_t> setterCounts_;
};

/// A value type that is defined outside the library's own list.
void checkValueType(PatternContext &context, const Record &record, Findings &findings);

} // namespace tdlens
