// A pattern's trees at each stage of its compilation, and why some go no further.
#pragma once

#include "core/explain/recorded_pattern.h"

namespace tdlens {

struct StagedTree {
  std::string title;
  const Node *source = nullptr;
  const Node *result = nullptr;
  /// Why it goes no further, or empty.
  std::string dropped = {};
  /// The form whose very trees these are, or null.
  const Form *form = nullptr;
  std::optional<Mode> mode = {};
};

/// The trees last as long as this does.
class Stages {
public:
  /// Each stage lists at most `limit` trees.
  Stages(const RecordedPattern &pattern, size_t limit)
      : pattern_(pattern), context_(pattern.context()), limit_(limit) {}

  void addWritten();
  void addInlined();
  void addInferred();
  void addVariants();
  void addPerMode();

  llvm::ArrayRef<StagedTree> trees() const { return trees_; }
  size_t omitted() const { return omitted_; }

private:
  void add(llvm::function_ref<StagedTree()> make);
  Compilation startAgain();
  std::string failureOf(const Compilation &compilation) const;

  const RecordedPattern &pattern_;
  PatternContext &context_;
  size_t limit_;
  /// For the early stages, whose trees the recording has since changed in place.
  NodeArena arena_;
  Recorder recorder_;
  std::vector<StagedTree> trees_;
  size_t omitted_ = 0;
};

/// Why a form selects nothing in any mode. Empty if it does select something.
std::string whyDropped(const RecordedPattern &pattern, const Form &form);

} // namespace tdlens
