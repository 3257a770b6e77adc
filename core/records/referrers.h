#pragma once

#include "core/records/subject.h"

#include "llvm/ADT/DenseMap.h"

#include <vector>

namespace tdlens {

/// Finds the fields whose values name one record.
class ReferenceFinder {
public:
  explicit ReferenceFinder(const Record &sought) : sought_(sought) {}

  /// Slots of the subject's layout.
  llvm::SmallVector<uint32_t> fieldsOf(Subject subject);

private:
  bool mayHold(const Type *type) const;
  bool isIn(Value value);

  const Record &sought_;
  /// The slots whose types allow it, which are few of an instruction's hundreds.
  llvm::DenseMap<const FieldTable *, std::vector<uint32_t>> candidates_;
  llvm::DenseMap<Value, bool> largeValues_;
};

} // namespace tdlens
