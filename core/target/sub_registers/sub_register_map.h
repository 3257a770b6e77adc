// Every sub-register of every register, at any depth, under the index that names it there.
#pragma once

#include "core/target/register_sets.h"
#include "core/target/sub_registers/indices.h"

namespace tdlens {

struct SubRegister {
  IndexId index;
  RegisterId id;
};

struct SubRegisterMap {
  llvm::ArrayRef<Register> registers;
  SubRegisterIndices indices;
  /// The registers that have any.
  RegisterList order;
  /// By register.
  std::vector<std::vector<SubRegister>> subRegisters;
  /// By register: whether its direct parts make up the whole of it.
  std::vector<bool> isCovered;

  /// Fills `names` with the index of each sub-register. A direct part keeps its declared one.
  void findNames(RegisterId whole, IdMap &names);
};

/// Those that `SubRegs` lead to.
SubRegisterMap nameSubRegisters(llvm::ArrayRef<Register> registers, RegisterWork &work);

/// Adds to each covered register the covered registers whose parts all lie in it, as `R1_R2` lies
/// in `R0_R1_R2_R3`.
void addImpliedSubRegisters(SubRegisterMap &map, RegisterWork &work);

} // namespace tdlens
