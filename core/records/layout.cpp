#include "core/records/layout.h"

#include "core/records/store.h"

#include "llvm/ADT/SmallVector.h"

namespace tdlens {
namespace {

/// A field's entry in the vector, and its share of the map.
constexpr size_t bytesPerField = 3 * sizeof(Field);

void append(FieldTable &table, const Field &field) {
  table.slots.try_emplace(field.name, table.fields.size());
  table.fields.push_back(field);
}

} // namespace

Layout Layouts::extend(Layout layout, const Field &field) {
  FieldTable *table = layout.table;
  if (table && layout.size < table->fields.size() && table->fields[layout.size] == field)
    return {table, layout.size + 1};

  // A table grows in place, unless a rollback would have to shrink it again.
  if (table && layout.size == table->fields.size() &&
      table->provisional == store_.isProvisional()) {
    append(*table, field);
    store_.charge(bytesPerField);
    return {table, layout.size + 1};
  }

  auto key = std::tuple(table, layout.size, field.name, field.type, uint32_t{field.mayStayOpen});
  FieldTable *branch = branches_.lookup(key);
  if (!branch) {
    branch = store_.make<FieldTable>();
    branch->provisional = store_.isProvisional();
    branch->fields.reserve(layout.size + 8);
    branch->slots.reserve(layout.size + 8);
    for (uint32_t slot = 0; slot < layout.size; ++slot)
      append(*branch, layout[slot]);
    append(*branch, field);
    store_.charge(bytesPerField * (layout.size + 8));
    store_.insert(branches_, key, branch);
  }
  return {branch, layout.size + 1};
}

Layouts::Merge Layouts::merge(Layout own, Layout inherited) {
  auto key = std::tuple(own.table, own.size, inherited.table, inherited.size);
  if (auto known = merges_.find(key); known != merges_.end())
    return known->second;

  llvm::SmallVector<uint32_t, 64> slots;
  for (uint32_t slot = 0; slot < inherited.size; ++slot) {
    std::optional<uint32_t> existing = own.slotOf(inherited[slot].name);
    slots.push_back(existing.value_or(own.size));
    if (!existing)
      own = extend(own, Field(inherited[slot]));
  }
  Merge merge{own, store_.copy(llvm::ArrayRef(slots))};
  store_.insert(merges_, key, merge);
  return merge;
}

} // namespace tdlens
