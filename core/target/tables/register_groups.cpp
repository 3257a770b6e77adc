#include "core/target/tables/register_groups.h"

namespace tdlens {
namespace {

/// The numbers of these groups have gaps.
std::vector<GroupId> splitByClasses(const Target &target) {
  std::vector<GroupId> groupOf;
  for (const Register &each : target.registers())
    groupOf.push_back(each.isArtificial ? 1 : 0);
  GroupId next = 2;
  IdMap inside;
  for (const RegisterClass &registerClass : target.registerClasses()) {
    inside.clear();
    for (RegisterId member : registerClass.members) {
      next += inside.insert(groupOf[member], next) ? 1 : 0;
      groupOf[member] = inside[groupOf[member]];
    }
  }
  return groupOf;
}

/// Returns the number of groups.
uint32_t splitBySubRegisters(const SubRegisterMap &map, std::vector<GroupId> &groupOf,
                             RegisterWork &work) {
  llvm::BumpPtrAllocator arena;
  llvm::DenseMap<llvm::ArrayRef<uint32_t>, GroupId> bySignature;
  std::vector<uint32_t> signature;
  std::vector<GroupId> split;
  for (auto [group, below] : llvm::zip(groupOf, map.subRegisters)) {
    signature.resize(1 + 2 * below.size());
    work.spend(signature.size());
    uint32_t *out = signature.data();
    *out++ = group;
    for (auto [index, part] : below) {
      *out++ = index;
      *out++ = groupOf[part];
    }
    auto found = bySignature.find(signature);
    if (found == bySignature.end())
      found =
          bySignature.try_emplace(llvm::ArrayRef(signature).copy(arena), bySignature.size()).first;
    split.push_back(found->second);
  }
  groupOf = std::move(split);
  return bySignature.size();
}

} // namespace

RegisterGroups groupRegisters(const Target &target, const SubRegisterMap &map, RegisterWork &work) {
  RegisterGroups groups{{}, splitByClasses(target)};
  uint32_t count = 0;
  for (uint32_t before = noId; count != before && !work.hasGivenUp();)
    before = std::exchange(count, splitBySubRegisters(map, groups.groupOf, work));

  groups.all.resize(count);
  for (auto [id, groupId] : llvm::enumerate(llvm::ArrayRef(groups.groupOf))) {
    if (work.hasGivenUp())
      break;
    RegisterGroup &group = groups.all[groupId];
    if (group.size++ > 0)
      continue;
    group.isArtificial = map.registers[id].isArtificial;
    for (auto [index, part] : map.subRegisters[id])
      group.parts.emplace_back(index, groups.groupOf[part]);
  }
  return groups;
}

} // namespace tdlens
