#pragma once

#include "core/records/record.h"
#include "core/workspace/workspace.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tdlens {

/// A new text of one file, and the name of the record that is being looked at, if any.
struct UnreadEdit {
  const std::string &file;
  const std::string &text;
  const std::string &selected;
};

/// Lays an edit over the description as `Description::layOver` does, calls `look` with the record
/// to show, and takes it all back. The backend knows nothing of the edit unless `look` extends it.
void lookAtEdit(Workspace::State &state, const UnreadEdit &edit,
                llvm::function_ref<bool(const Record &)> isShowable,
                llvm::function_ref<void(const Record *shown)> look);

} // namespace tdlens
