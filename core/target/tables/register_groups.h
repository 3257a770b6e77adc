// Registers that no class can tell apart, whether it is declared or synthesised.
//
// Those of one group are in the same declared classes, and under each index they have sub-registers
// of one group. So every class is a union of groups, and there are far fewer groups than registers.
#pragma once

#include "core/target/sub_registers/sub_register_map.h"
#include "core/target/target.h"

namespace tdlens {

using GroupId = uint32_t;

struct RegisterGroup {
  uint32_t size = 0;
  bool isArtificial = false;
  /// Each index that its registers have, and the group that it leads to.
  std::vector<std::pair<IndexId, GroupId>> parts;
};

struct RegisterGroups {
  std::vector<RegisterGroup> all;
  /// By register.
  std::vector<GroupId> groupOf;
};

RegisterGroups groupRegisters(const Target &target, const SubRegisterMap &map, RegisterWork &work);

} // namespace tdlens
