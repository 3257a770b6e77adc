#pragma once

#include "core/target/tables/class_members.h"

namespace tdlens {

/// Fills `table.classes` from `table.declared`, and adds the subsets that a code generator may ask
/// for: of a class with a sub-register, within another class, or with a sub-register in another.
ClassMembers synthesiseClasses(ClassTable &table, const RegisterGroups &groups,
                               const SubRegisterIndices &indices, RegisterWork &work);

} // namespace tdlens
