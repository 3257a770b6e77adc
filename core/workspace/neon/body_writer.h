// The body of an intrinsic as a reply: its tree, its shuffles, and its C linked to the nodes.
#pragma once

#include "core/workspace/neon/model.h"
#include "core/workspace/neon/replies.h"

namespace tdlens {

reply::ValueType replyFor(const neon::CType &type);

/// Fills in `tree`, `shuffles` and `forms`. `fault` is the message for the node that is at fault.
void describeBody(const NeonModel &model, const neon::Intrinsic &intrinsic, llvm::StringRef fault,
                  reply::NeonIntrinsic &described);

} // namespace tdlens
