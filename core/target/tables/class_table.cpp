#include "core/target/tables/class_table.h"

#include "core/target/tables/class_order.h"
#include "core/target/tables/class_synthesis.h"

namespace tdlens {
namespace {

RegisterSize readInfo(RecordReader &owner, const Record &info) {
  RecordReader reader(owner.catalog(), info);
  auto bits = [&](FieldName field) { return static_cast<uint32_t>(reader.integer(field)); };
  RegisterSize size{bits("RegSize"), bits("SpillSize"), bits("SpillAlignment")};
  owner.fail(reader.fault());
  return size;
}

RegisterSize readPlainSize(RecordReader &reader, const Target &target, const RegisterClass &model) {
  auto bits = static_cast<uint32_t>(reader.integer("Size"));
  if (bits == 0) {
    const MachineType &first = target.valueTypes()[model.types.front().front().type];
    bits = first.bits;
    if (first.hasScalableSize)
      reader.fail(Code::BadRegisterClass, reader.path("RegTypes", 0),
                  quoted(first.name) + " has no fixed size, so " + quoted(*model.record) +
                      " needs a `Size`");
  }
  return {bits, bits, static_cast<uint32_t>(reader.integer("Alignment"))};
}

std::vector<RegisterSize> readSizes(RecordReader &reader, const Target &target,
                                    const RegisterClass &model) {
  llvm::SmallVector<HardwareModes::Choice, 4> choices;
  if (const Record *infos = reader.optional("RegInfos").asRecord())
    choices = reader.take(target.modes().choices(*infos));
  bool hasDefault = !choices.empty() && choices.front().mode == defaultMode;
  std::vector<RegisterSize> sizes(target.modes().size(),
                                  hasDefault ? readInfo(reader, *choices.front().object)
                                             : readPlainSize(reader, target, model));
  for (auto [mode, info] : choices)
    sizes[mode] = readInfo(reader, *info);
  return sizes;
}

std::vector<DeclaredClass> readDeclared(const Target &target, RegisterWork &work) {
  std::vector<DeclaredClass> declared;
  bool hasPressureSet = false;
  for (const Record *record : work.catalog().byName(Role::RegisterClass)) {
    const RegisterClass &model = *target.usableClass(*record).value;
    RecordReader reader(work.catalog(), *record);
    declared.push_back({&model, readSizes(reader, target, model), reader.bit("isAllocatable")});
    hasPressureSet |=
        declared.back().isAllocatable && !model.isArtificial && reader.bit("GeneratePressureSet");
    work.fail(reader.fault());
  }
  if (!hasPressureSet) {
    work.turnTo(*target.registerClasses().front().record);
    work.fail(Code::BadRegisterClass, "`-gen-register-info` needs a class of real registers that "
                                      "has both `isAllocatable` and `GeneratePressureSet`");
  }
  return declared;
}

void markRealIndices(const RegisterGroups &groups, SubRegisterIndices &indices) {
  for (const RegisterGroup &group : groups.all)
    for (auto [index, part] : group.parts)
      if (!group.isArtificial && !groups.all[part].isArtificial)
        indices.markReal(index);
}

/// Each index under which nothing lies takes a bit of a lane mask.
void checkLanes(const RegisterGroups &groups, const SubRegisterIndices &indices,
                RegisterWork &work) {
  // A mask has 64, but `llvm-tblgen` lets one more pass.
  constexpr uint32_t mostLanes = 65;
  std::vector<bool> isDivided(indices.size());
  for (const RegisterGroup &group : groups.all)
    for (auto [index, part] : group.parts)
      if (!groups.all[part].parts.empty())
        isDivided[index] = true;
  uint32_t laneCount = 0;
  for (IndexId index = 0; index < indices.size(); ++index)
    if (!isDivided[index] && indices.compositionsOf(index).empty() && laneCount++ == mostLanes) {
      work.turnTo(indices.record(index));
      work.fail(Code::BadSubRegister, "the 64 bits of a lane mask leave none for the index " +
                                          quoted(indices.name(index)));
    }
}

void fill(ClassTable &table, const Target &target, RegisterWork &work) {
  table.declared = readDeclared(target, work);
  SubRegisterMap map = nameSubRegisters(target.registers(), work);
  if (work.hasFailed())
    return;
  addImpliedSubRegisters(map, work);
  if (work.hasFailed())
    return;
  work.turnTo(*target.record());
  RegisterGroups groups = groupRegisters(target, map, work);
  markRealIndices(groups, map.indices);
  checkLanes(groups, map.indices, work);
  if (work.hasFailed())
    return;
  ClassMembers members = synthesiseClasses(table, groups, map.indices, work);
  if (!work.hasFailed())
    orderClasses(table, members, work);
}

} // namespace

ClassTable makeClassTable(Catalog &catalog, const Target &target) {
  ClassTable table;
  RegisterWork work(catalog);
  fill(table, target, work);
  if (work.hasFailed())
    table = {};
  for (Fault fault : work.faults())
    table.errors.push_back(*fault);
  return table;
}

} // namespace tdlens
