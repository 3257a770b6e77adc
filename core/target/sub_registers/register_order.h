#pragma once

#include "core/target/register_sets.h"

namespace tdlens {

/// The registers that have sub-registers, in the order in which `llvm-tblgen` numbers them. The
/// first to need a new index decides its name and its number.
RegisterList compoundRegistersInOrder(Catalog &catalog, llvm::ArrayRef<Register> registers);

} // namespace tdlens
