#pragma once

#include "core/target/tables/class_table.h"

namespace tdlens {

/// The `RegClassInfos` table as `-gen-register-info` prints it.
std::string printClassInfos(const Target &target, const ClassTable &table);

} // namespace tdlens
