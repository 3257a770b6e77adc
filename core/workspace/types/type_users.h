// The nodes, intrinsics and instructions that use one value type.
#pragma once

#include "core/patterns/pattern_context.h"
#include "core/workspace/link_pages.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// It keeps what it has found for the last type, since all three lists are asked for in turn.
class TypeUsers {
public:
  explicit TypeUsers(Workspace::State &state);

  /// `role` is that of operators, of intrinsics or of instructions.
  reply::NamePage page(Role role, ValueTypeId type, ModeMask modes, PageRange range);

private:
  /// Hears of a part of a declaration that has the type, such as `$rd` or "chain".
  using MentionListener = llvm::function_ref<void(const llvm::Twine &)>;

  void choose(ValueTypeId type, ModeMask modes);
  std::vector<const Record *> candidates(Role role) const;
  std::string noteOn(const Record &record);
  void findMentions(const Record &record, MentionListener onMention);
  void findMentions(const OperatorSymbol &symbol, MentionListener onMention);
  void findMentions(const IntrinsicSymbol &symbol, MentionListener onMention);
  void findMentions(const InstructionSymbol &symbol, MentionListener onMention);
  bool isIn(TypeSet set);

  Workspace::State &state_;
  PatternContext &context_;
  std::optional<ValueTypeId> type_;
  ModeMask modes_ = 0;
  llvm::DenseMap<const Record *, uint32_t> patternCounts_;
  /// What `isIn` has found, by `TypeSet::index`.
  std::vector<std::optional<bool>> verdicts_;
};

} // namespace tdlens
