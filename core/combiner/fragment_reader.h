#pragma once

#include "core/combiner/context.h"

namespace tdlens::combiner {

/// Reads and checks a `GICombinePatFrag`, apart from any rule that uses it.
Checked<Fragment> readFragment(Context &context, const Record &record);

} // namespace tdlens::combiner
