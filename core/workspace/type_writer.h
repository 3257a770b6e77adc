// From value types and hardware modes to the replies that show them, and back from their names.
#pragma once

#include "core/patterns/pattern_context.h"
#include "core/workspace/replies.h"

namespace tdlens {

reply::ValueType describeType(const MachineType &type);
std::vector<reply::ValueType> describeTypes(const PatternContext &context,
                                            llvm::ArrayRef<ValueTypeId> types);
/// Modes with the same types share an entry. `liveModes` is as for `typesShown`.
std::vector<reply::ModeTypes> describeTypes(const PatternContext &context, TypeSet set,
                                            ModeMask liveModes = 0);
std::vector<std::string> namesOfModes(const HardwareModes &modes, ModeMask chosen);

/// Every mode if the name is empty, and none if no mode has it.
ModeMask modesNamed(const HardwareModes &modes, llvm::StringRef name);
/// By its name in `MVT` or by that of its record: `Other` or `OtherVT`.
std::optional<ValueTypeId> typeNamed(const ValueTypes &types, llvm::StringRef name);

} // namespace tdlens
