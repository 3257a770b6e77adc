#include "core/records/type_table.h"

#include "core/records/templates.h"

namespace tdlens {

using Classes = llvm::ArrayRef<const Class *>;

TypeTable::TypeTable(Store &store)
    : bit(store.make<Type>(TypeKind::Bit)), integer(store.make<Type>(TypeKind::Int)),
      string(store.make<Type>(TypeKind::String)), dag(store.make<Type>(TypeKind::Dag)),
      anyRecord(store.make<Type>(TypeKind::Record)), store_(store) {
  lineages_.push_back(store.make<Lineage>(Classes(), anyRecord, 0U));
}

const Type *TypeTable::bits(uint32_t width) {
  const Type *type = bitsTypes_.lookup(width);
  if (!type) {
    type = store_.make<Type>(TypeKind::Bits, width);
    store_.insert(bitsTypes_, width, type);
  }
  return type;
}

const Type *TypeTable::listOf(const Type *element) {
  if (!element->list) {
    element->list = store_.make<Type>(TypeKind::List, 0U, element, Classes(), element->depth + 1);
    store_.onRollBack([element] { element->list = nullptr; });
  }
  return element->list;
}

const Type *TypeTable::record(Classes classes) {
  if (classes.empty())
    return anyRecord;
  llvm::SmallVector<const Class *> sorted(classes);
  llvm::sort(sorted, [](const Class *left, const Class *right) {
    return left->name.string() < right->name.string();
  });
  const Type *type = recordTypes_.lookup(sorted);
  if (!type) {
    type = store_.make<Type>(TypeKind::Record, 0U, nullptr, store_.copy(Classes(sorted)));
    store_.insert(recordTypes_, type->classes, type);
  }
  return type;
}

const Type *TypeTable::common(const Type *first, const Type *second) {
  if (first == second)
    return first;
  if (first->is(TypeKind::Record) && second->is(TypeKind::Record))
    return commonRecord(first, second);
  if (first->convertsTo(second))
    return second;
  if (second->convertsTo(first))
    return first;
  if (!first->is(TypeKind::List) || !second->is(TypeKind::List))
    return nullptr;
  const Type *element = common(first->element, second->element);
  return element ? listOf(element) : nullptr;
}

const Type *TypeTable::commonRecord(const Type *first, const Type *second) {
  llvm::SmallVector<const Class *> shared;
  auto climb = [&](auto &self, Classes classes) -> void {
    for (const Class *candidate : classes) {
      if (second->derivesFrom(*candidate))
        shared.push_back(candidate);
      else
        self(self, candidate->body.lineage->parents);
    }
  };
  climb(climb, first->classes);
  return record(shared);
}

const Lineage *TypeTable::withParent(const Lineage *lineage, const Class *parent) {
  if (const Lineage *known = longerLineages_.lookup({lineage, parent}))
    return known;
  llvm::SmallVector<const Class *> parents(lineage->parents);
  parents.push_back(parent);
  const Lineage *longer = store_.make<Lineage>(store_.copy(Classes(parents)), record(parents),
                                               static_cast<uint32_t>(lineages_.size()));
  lineages_.push_back(longer);
  store_.onRollBack([this] { lineages_.pop_back(); });
  store_.insert(longerLineages_, {lineage, parent}, longer);
  return longer;
}

} // namespace tdlens
