#pragma once

#include "core/records/record.h"
#include "core/records/store.h"
#include "core/records/type.h"

#include "llvm/ADT/DenseMap.h"

#include <vector>

namespace tdlens {

/// Makes each type and each lineage once.
class TypeTable {
public:
  explicit TypeTable(Store &store);

  const Type *const bit;
  const Type *const integer;
  const Type *const string;
  const Type *const dag;
  const Type *const anyRecord;

  const Type *bits(uint32_t width);
  const Type *listOf(const Type *element);
  const Type *record(llvm::ArrayRef<const Class *> classes);
  /// A type that both convert to, or null.
  const Type *common(const Type *first, const Type *second);

  const Lineage *noParents() const { return lineages_.front(); }
  const Lineage *withParent(const Lineage *lineage, const Class *parent);
  llvm::ArrayRef<const Lineage *> lineages() const { return lineages_; }

private:
  const Type *commonRecord(const Type *first, const Type *second);

  Store &store_;
  llvm::DenseMap<uint32_t, const Type *> bitsTypes_;
  llvm::DenseMap<llvm::ArrayRef<const Class *>, const Type *> recordTypes_;
  llvm::DenseMap<std::pair<const Lineage *, const Class *>, const Lineage *> longerLineages_;
  std::vector<const Lineage *> lineages_;
};

} // namespace tdlens
