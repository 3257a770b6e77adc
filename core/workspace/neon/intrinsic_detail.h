#pragma once

#include "core/workspace/neon/model.h"
#include "core/workspace/neon/replies.h"

namespace tdlens {

reply::NeonIntrinsic describeIntrinsic(const NeonModel &model, const neon::Intrinsic &intrinsic);

} // namespace tdlens
