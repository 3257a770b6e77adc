// The queries on the table of `-gen-vt`.
#include "core/target/tables/value_type_table.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"
#include "core/workspace/tables/queries.h"

namespace tdlens {
namespace {

Span startOf(const SourceSet &sources) {
  uint32_t start = sources.files().empty() ? 0 : sources.files().front().span().begin;
  return {start, start};
}

/// It has a catalog of its own, since a backend would complain of an input that has no target.
struct ValueTypeReading {
  explicit ValueTypeReading(Workspace::State &state)
      : catalog(state.description.records(), state.description.sources(),
                startOf(state.description.sources())),
        table(catalog) {}

  Catalog catalog;
  ValueTypeTable table;
};

} // namespace

reply::GeneratedTable TableQueries::valueTypeTable() {
  const auto &[catalog, table] = state().derived<ValueTypeReading>();
  reply::GeneratedTable generated;
  for (Fault fault : catalog.reported())
    generated.errors.push_back(replyFor(catalog.sources(), *fault));
  if (generated.errors.empty())
    generated.text = table.print();
  return generated;
}

reply::ValueTypeAttributePage TableQueries::valueTypeAttributes(uint32_t offset, uint32_t limit) {
  const auto &[catalog, table] = state().derived<ValueTypeReading>();
  reply::ValueTypeAttributePage page;
  page.total = table.rows().size();
  for (const ValueTypeRow &row :
       table.rows().drop_front(std::min(offset, page.total)).take_front(limit))
    page.rows.push_back({row.name.str(), row.record->name().str(),
                         catalog.is(*row.record, Role::ByMode), row.numbers(),
                         row.element ? std::optional(row.element->name().str()) : std::nullopt});
  return page;
}

std::vector<reply::ValueTypeBounds> TableQueries::valueTypeBounds() {
  std::vector<reply::ValueTypeBounds> bounds;
  for (auto [name, first, last] : state().derived<ValueTypeReading>().table.ranges())
    bounds.push_back({name.str(), first.str(), last.str()});
  return bounds;
}

} // namespace tdlens
