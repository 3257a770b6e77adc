// A quick look at what an edit does, without reading the description again.
//
// The edited statements are carried out on top of the finished records, replacing what they define.
// So is one use of them: the classes, multiclasses and `defm`s on the way to one record, with all
// their other statements left out. Everything else stays as it was, so the result is provisional.
#pragma once

#include "core/records/record_table.h"
#include "core/source/source_set.h"
#include "core/syntax/tree.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tdlens {

struct Edit {
  const SourceFile &before;
  const SourceFile &after;
  /// The top-level statements of `after`.
  llvm::ArrayRef<const syntax::Statement *> statements;
  /// The record that the user is looking at, or null.
  const Record *selected;
  /// Whether a record is of the kind that can be shown.
  llvm::function_ref<bool(const Record &)> isShowable;
};

/// Returns the new record to show: one that the edited text makes, or else the selected one made
/// again. It is null if there is neither.
const Record *overlay(const Edit &edit, RecordTable &records, Diagnostics &diagnostics);

} // namespace tdlens
