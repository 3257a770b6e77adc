#pragma once

#include "core/records/description.h"
#include "core/workspace/workspace.h"

namespace tdlens {

struct Workspace::State {
  State(Input input, ProgressListener listener);

  ProgressListener onProgress;
  Description description;
};

} // namespace tdlens
