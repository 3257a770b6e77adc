#include "core/workspace/names.h"

#include "core/workspace/state.h"

namespace tdlens {
namespace {

const MachineType *typeDefinedBy(Backend &backend, const Record &record) {
  if (!backend.catalog().is(record, Role::ValueType))
    return nullptr;
  llvm::ArrayRef<MachineType> types = backend.target().valueTypes().all();
  const MachineType *found =
      llvm::find_if(types, [&](const MachineType &type) { return type.record == &record; });
  return found == types.end() ? nullptr : found;
}

} // namespace

reply::NameKind nameKindOf(Workspace::State &state, const Record &record) {
  using reply::NameKind;
  const RecordTable &records = state.description.records();
  if (record.isA(records.findClass("GICombineRule")))
    return NameKind::CombineRule;
  if (!state.hasTarget())
    return NameKind::Record;
  Backend &backend = state.backend();
  if (backend.catalog().is(record, Role::Instruction))
    return NameKind::Instruction;
  if (backend.catalog().is(record, Role::Pattern) && state.patterns().find(record))
    return NameKind::Pattern;
  return typeDefinedBy(backend, record) ? NameKind::ValueType : NameKind::Record;
}

reply::Name nameOf(Workspace::State &state, const Record &record) {
  reply::NameKind kind = nameKindOf(state, record);
  bool isType = kind == reply::NameKind::ValueType;
  return {kind, (isType ? typeDefinedBy(state.backend(), record)->name : record.name()).str(), {}};
}

} // namespace tdlens
