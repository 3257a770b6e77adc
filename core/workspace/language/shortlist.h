#pragma once

#include "core/records/templates.h"
#include "core/workspace/language/replies.h"

#include <tuple>

namespace tdlens {

/// Something that could be written at the caret. Its detail is worked out only if it is listed.
struct Candidate {
  /// How much its place in the text speaks for it.
  enum class Standing : uint8_t { Local, Fitting, Other };

  reply::CompletionKind kind;
  llvm::StringRef label;
  Standing standing = Standing::Other;
  /// At most one of these gives the detail.
  llvm::StringRef note = {};
  const Type *type = nullptr;
  const Template *owner = nullptr;
  const Record *record = nullptr;
};

/// Keeps the best few of all that are offered: those that start with what is typed come before
/// those that only contain it, then standing decides, and then length.
class Shortlist {
public:
  Shortlist(llvm::StringRef typed, size_t limit) : typed_(typed), limit_(limit) {}

  /// For passing over a name before anything else is worked out about it.
  bool matches(llvm::StringRef label) const;
  /// Of two with one label, the better is kept, or else the earlier.
  void offer(const Candidate &candidate);
  std::vector<Candidate> best() const;

private:
  using Rank = std::tuple<bool, bool, Candidate::Standing, bool, size_t, llvm::StringRef>;

  Rank rankOf(const Candidate &candidate) const;

  llvm::StringRef typed_;
  size_t limit_;
  /// Best first.
  std::vector<std::pair<Rank, Candidate>> kept_;
};

} // namespace tdlens
