#include "core/records/referrers.h"

namespace tdlens {
namespace {

/// A smaller value is quicker to search again than to look up.
constexpr uint32_t smallestRemembered = 64;

} // namespace

llvm::SmallVector<uint32_t> ReferenceFinder::fieldsOf(Subject subject) {
  Layout layout = subject.layout();
  if (layout.size == 0)
    return {};
  auto [entry, isNew] = candidates_.try_emplace(layout.table);
  if (isNew)
    for (auto [slot, field] : llvm::enumerate(layout.table->fields))
      if (mayHold(field.type))
        entry->second.push_back(slot);

  llvm::SmallVector<uint32_t> found;
  llvm::ArrayRef<Value> values = subject.values();
  for (uint32_t slot : entry->second)
    if (slot < layout.size && isIn(values[slot]))
      found.push_back(slot);
  return found;
}

bool ReferenceFinder::mayHold(const Type *type) const {
  while (type->is(TypeKind::List))
    type = type->element;
  return type->is(TypeKind::Dag) || sought_.lineage().type->isA(type);
}

bool ReferenceFinder::isIn(Value value) {
  if (value == sought_.value())
    return true;
  if (!value || value.kind() < ValueKind::List)
    return false;
  bool isLarge = value.node().weight >= smallestRemembered;
  if (isLarge)
    if (auto known = largeValues_.find(value); known != largeValues_.end())
      return known->second;
  bool found = llvm::any_of(value.elements(), [&](Value part) { return isIn(part); });
  if (isLarge)
    largeValues_.try_emplace(value, found);
  return found;
}

} // namespace tdlens
