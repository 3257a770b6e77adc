// The NEON intrinsics of a workspace, with their ids and the text behind them.
#pragma once

#include "core/neon/library.h"
#include "core/records/description.h"
#include "core/workspace/workspace.h"

namespace tdlens {

class NeonModel {
public:
  explicit NeonModel(Workspace::State &state);
  static NeonModel &of(Workspace::State &state);

  const neon::Library &library() const { return library_; }
  const RecordTable &records() const { return description_.records(); }
  const SourceSet &sources() const { return description_.sources(); }

  std::string idOf(const neon::Intrinsic &intrinsic) const;
  /// By its id, or else the first of the record of that name. Null if there is none.
  const neon::Intrinsic *find(llvm::StringRef name) const;
  /// In the order of the type strings.
  static std::vector<const neon::Intrinsic *> asWritten(const neon::Definition &definition);
  /// All, in the order of the text.
  llvm::ArrayRef<const neon::Intrinsic *> listing();

  /// The empty span for a site that has no record.
  Span locate(const neon::Site &site) const;
  reply::Place place(const neon::Site &site) const;

private:
  Description &description_;
  neon::Library library_;
  std::vector<const neon::Intrinsic *> listing_;
};

} // namespace tdlens
