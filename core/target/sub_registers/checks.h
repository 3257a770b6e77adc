#pragma once

#include "core/target/register_sets.h"

namespace tdlens {

/// Reports sub-register indices that are ill-formed, registers that contain themselves, and
/// sub-registers that one register would reach under two different indices.
void checkSubRegisters(Catalog &catalog, RegisterSets &sets);

} // namespace tdlens
