// The queries on `VTLists` and `RegClassInfos`.
#include "core/target/tables/class_infos.h"
#include "core/target/tables/type_lists.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"
#include "core/workspace/tables/queries.h"

namespace tdlens {
namespace {

std::vector<reply::ClassInfo> infosOf(const Target &target, const ClassTable &table,
                                      const TypeLists &lists, ClassId id) {
  std::vector<reply::ClassInfo> infos;
  for (Mode mode = 0; mode < target.modes().size(); ++mode) {
    const RegisterSize &size = table.sizeOf(id, mode);
    uint32_t offset = lists.offsetOf(table.typesOf(id), mode);
    auto same = llvm::find_if(infos, [&](const reply::ClassInfo &info) {
      return info.offset == offset &&
             size == RegisterSize{info.size, info.spillSize, info.spillAlignment};
    });
    if (same == infos.end())
      same = infos.insert(same, {{}, size.size, size.spillSize, size.spillAlignment, offset});
    same->modes.emplace_back(target.modes().name(mode));
  }
  return infos;
}

} // namespace

reply::GeneratedTable TableQueries::vtLists() {
  Backend &backend = state().backend();
  const ClassTable &table = backend.classTable();
  reply::GeneratedTable generated;
  if (!table.order.empty())
    generated.text = backend.target().vtLists() + "\n" + printClassInfos(backend.target(), table);
  std::vector<Fault> faults;
  faults.reserve(table.errors.size());
  for (const Diagnostic &error : table.errors)
    faults.push_back(&error);
  for (const Diagnostic &error : backend.withoutRepeats(std::move(faults)))
    generated.errors.push_back(replyFor(state().description.sources(), error));
  return generated;
}

std::vector<reply::TypeListRow> TableQueries::typeListRows() {
  const Target &target = state().backend().target();
  const ValueTypes &types = target.valueTypes();
  TypeLists lists(target);
  llvm::DenseSet<uint32_t> starts;
  for (const RegisterClass &registerClass : target.registerClasses())
    for (Mode mode = 0; mode < target.modes().size(); ++mode)
      starts.insert(lists.offsetOf(registerClass.types, mode));

  std::vector<reply::TypeListRow> rows;
  for (const TypeLists::Row &list : lists.rows()) {
    reply::TypeListRow &row = rows.emplace_back();
    row.offset = list.offset;
    for (ValueTypeId type : list.types)
      row.types.emplace_back(types[type].name);
    row.types.emplace_back(types[types.known().other].name);
    for (uint32_t offset = row.offset; offset < row.offset + row.types.size(); ++offset)
      if (starts.contains(offset))
        row.starts.push_back(offset);
  }
  return rows;
}

reply::ClassInfoPage TableQueries::classInfoRows(uint32_t offset, uint32_t limit) {
  const Target &target = state().backend().target();
  const ClassTable &table = state().backend().classTable();
  TypeLists lists(target);
  reply::ClassInfoPage page;
  page.total = table.order.size();
  for (uint32_t at = offset; at < page.total && page.rows.size() < limit; ++at) {
    ClassId id = table.order[at];
    const ListedClass &listed = table.classes[id];
    page.rows.push_back({at, listed.name, !listed.isDeclared(), infosOf(target, table, lists, id)});
  }
  return page;
}

std::optional<reply::ClassOrigin> TableQueries::registerClassOrigin(const std::string &name) {
  const ClassTable &table = state().backend().classTable();
  auto found =
      llvm::find_if(table.classes, [&](const ListedClass &each) { return each.name == name; });
  if (found == table.classes.end())
    return std::nullopt;
  auto nameOf = [&](ClassId id) {
    return id == noId ? std::nullopt : std::optional(table.classes[id].name);
  };

  reply::ClassOrigin origin;
  origin.name = name;
  origin.memberCount = found->memberCount;
  origin.sizesFrom = table.classes[found->root].name;
  origin.place =
      placeOf(state().description.sources(), table.declared[found->root].model->record->span());
  origin.typesFrom = nameOf(found->typesFrom);
  if (!found->isDeclared()) {
    const auto &[parent, index, other] = found->recipe;
    origin.derivation = {table.classes[parent].name, index, nameOf(other)};
  }
  return origin;
}

} // namespace tdlens
