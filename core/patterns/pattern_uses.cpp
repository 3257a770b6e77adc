#include "core/patterns/pattern_uses.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

/// Visits each tree with the modes in which it exists.
template <typename Visit> void forEachLiveTree(const WrittenPattern &pattern, Visit visit) {
  ModeMask resultModes = 0;
  for (const Form &form : pattern.forms) {
    if (form.drop != Drop::None)
      continue;
    visit(*form.source, form.modes);
    resultModes |= form.modes;
  }
  if (resultModes != 0)
    visit(*pattern.result, resultModes);
}

bool standsIn(const WrittenPattern &pattern, const Instruction &instruction, ResultPart part) {
  llvm::ArrayRef<const Instruction *> listed = pattern.instructions;
  size_t rootCount =
      !listed.empty() && (!pattern.result || pattern.result->is(SymbolKind::Instruction));
  if (part != ResultPart::Anywhere)
    listed = part == ResultPart::Root ? listed.take_front(rootCount) : listed.drop_front(rootCount);
  return llvm::is_contained(listed, &instruction);
}

/// Those of `modes` in which a set has the type.
ModeMask modesHolding(const TypeSets &typeSets, TypeSet set, ValueTypeId type, ModeMask modes) {
  auto holdsIn = [&](Mode mode) { return llvm::is_contained(typeSets.typesIn(set, mode), type); };
  if (!set.variesByMode())
    return holdsIn(defaultMode) ? modes : 0;
  ModeMask holding = 0;
  for (ModeMask left = modes; left != 0; left &= left - 1)
    if (Mode mode = llvm::countr_zero(left); holdsIn(mode))
      holding |= maskOf(mode);
  return holding;
}

} // namespace

PatternUses::Users &PatternUses::usersOf(TypeSet types, ModeMask modes) {
  if (types.index() >= users_.size())
    users_.resize(types.index() + 1);
  llvm::SmallVector<Users, 1> &groups = users_[types.index()];
  auto *found = llvm::find_if(groups, [&](const Users &users) { return users.modes == modes; });
  return found != groups.end() ? *found : groups.emplace_back(Users{types, modes, {}});
}

void PatternUses::indexTypes() {
  for (uint32_t position = 0; position < set_.patterns().size(); ++position)
    forEachLiveTree(*set_.patterns()[position], [&](const Node &root, ModeMask modes) {
      forEachNode(root, [&](const Node &node) {
        for (TypeSet types : node.types())
          if (std::vector<uint32_t> &positions = usersOf(types, modes).positions;
              positions.empty() || positions.back() != position)
            positions.push_back(position);
      });
    });
}

std::vector<uint32_t> PatternUses::ofType(ValueTypeId type, ModeMask modes) {
  if (users_.empty())
    indexTypes();
  llvm::BitVector isFound(set_.patterns().size());
  for (const auto &groups : users_)
    for (const Users &users : groups)
      if (modesHolding(set_.context().typeSets, users.types, type, users.modes & modes) != 0)
        for (uint32_t position : users.positions)
          isFound.set(position);
  return {isFound.set_bits_begin(), isFound.set_bits_end()};
}

std::vector<uint32_t> PatternUses::producing(const Instruction &instruction,
                                             ResultPart part) const {
  std::vector<uint32_t> found;
  for (auto [position, pattern] : llvm::enumerate(set_.patterns()))
    if (standsIn(*pattern, instruction, part))
      found.push_back(position);
  return found;
}

llvm::DenseMap<const Record *, uint32_t> PatternUses::countsByHead(ValueTypeId type,
                                                                   ModeMask modes) {
  std::vector<uint32_t> positions = ofType(type, modes);
  std::vector<ModeMask> holding(users_.size());
  for (const auto &groups : users_)
    if (!groups.empty())
      holding[groups.front().types.index()] =
          modesHolding(set_.context().typeSets, groups.front().types, type, modes);

  llvm::DenseMap<const Record *, uint32_t> counts;
  // By record, so that each pattern counts once.
  std::vector<const WrittenPattern *> lastUser(set_.context().catalog.recordCount());
  for (uint32_t position : positions) {
    const WrittenPattern *pattern = set_.patterns()[position];
    forEachLiveTree(*pattern, [&](const Node &root, ModeMask liveModes) {
      auto hasType = [&](const Node *node) {
        return llvm::any_of(node->types(),
                            [&](TypeSet set) { return (holding[set.index()] & liveModes) != 0; });
      };
      forEachNode(root, [&](const Node &node) {
        const Record *head = node.isLeaf() ? nullptr : node.symbol->record;
        if (head && (hasType(&node) || llvm::any_of(node.children(), hasType)) &&
            std::exchange(lastUser[head->index()], pattern) != pattern)
          ++counts[head];
      });
    });
  }
  return counts;
}

} // namespace tdlens
