// Puts an intrinsic's types into a name: `vmlal_lane` and `Qs` make `vmlalq_lane_s16`.
#pragma once

#include "core/neon/intrinsic.h"

namespace tdlens::neon {

/// `name` as the intrinsic's own name would be changed. Nothing if a `q` or a scalar's letter has
/// no `_` to go before, or if there is no such letter.
std::optional<std::string> mangle(llvm::StringRef name, const Intrinsic &intrinsic);
/// The builtin that it calls if it has no operation.
std::string builtinName(const Intrinsic &intrinsic);

} // namespace tdlens::neon
