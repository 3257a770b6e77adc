#pragma once

#include "core/target/tables/class_members.h"

namespace tdlens {

/// Fills `table.order`, and gives each synthesised class the types of its nearest superclass.
void orderClasses(ClassTable &table, ClassMembers &members, RegisterWork &work);

} // namespace tdlens
