// Which written patterns use a value type, and which produce an instruction.
// A query gets the workspace's own from `patternUsesOf`, in core/workspace/pattern_uses_of.h.
#pragma once

#include "core/patterns/pattern_set.h"

namespace tdlens {

/// Where an instruction stands in a result.
enum class ResultPart : uint8_t { Anywhere, Root, Inside };

/// Its answers are positions in `PatternSet::patterns`, in order.
class PatternUses {
public:
  explicit PatternUses(const PatternSet &set) : set_(set) {}

  /// Those with a node, in the source or the result, that has the type in one of `modes`. Only
  /// forms that exist in that mode count, so a broken pattern uses no type.
  std::vector<uint32_t> ofType(ValueTypeId type, ModeMask modes);
  /// A broken pattern counts if the instruction could be read.
  std::vector<uint32_t> producing(const Instruction &instruction,
                                  ResultPart part = ResultPart::Anywhere) const;
  /// For each operator, intrinsic and instruction: in how many of the patterns `ofType` one of its
  /// results or operands has the type.
  llvm::DenseMap<const Record *, uint32_t> countsByHead(ValueTypeId type, ModeMask modes);

private:
  /// The patterns that have one type set in a tree that exists in `modes`.
  struct Users {
    TypeSet types;
    ModeMask modes;
    std::vector<uint32_t> positions;
  };

  void indexTypes();
  Users &usersOf(TypeSet types, ModeMask modes);

  const PatternSet &set_;
  /// By `TypeSet::index`. It is filled by the first question about a type.
  std::vector<llvm::SmallVector<Users, 1>> users_;
};

} // namespace tdlens
