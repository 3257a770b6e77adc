#include "core/workspace/types/type_holders.h"

#include "core/workspace/state.h"
#include "core/workspace/type_writer.h"

namespace tdlens {

TypeHolders::TypeHolders(Workspace::State &state)
    : target_(state.backend().target()), holders_(target_.valueTypes().all().size()) {
  for (uint32_t position = 0; position < target_.registerClasses().size(); ++position) {
    for (const ModalType &listed : target_.registerClasses()[position].types) {
      for (Mode mode = 0; mode < target_.modes().size(); ++mode) {
        std::optional<ValueTypeId> type = typeIn(listed, mode);
        if (!type)
          continue;
        std::vector<Holder> &holders = holders_[*type];
        if (holders.empty() || holders.back().position != position)
          holders.push_back({position, 0});
        holders.back().modes |= maskOf(mode);
      }
    }
  }
}

std::vector<TypeHolders::Holder> TypeHolders::of(ValueTypeId type, ModeMask modes) const {
  std::vector<Holder> found = holders_[type];
  llvm::erase_if(found, [&](const Holder &holder) { return (holder.modes & modes) == 0; });
  return found;
}

ModeMask TypeHolders::legalModes(ValueTypeId type) const {
  ModeMask modes = 0;
  for (const Holder &holder : holders_[type])
    modes |= holder.modes;
  return modes;
}

reply::TargetTypes TypeHolders::legalTypes() const {
  constexpr size_t mostNamed = 4;
  const HardwareModes &modes = target_.modes();
  reply::TargetTypes legal{
      target_.record() ? target_.record()->name().str() : "", namesOfModes(modes, modes.all()), {}};
  for (ValueTypeId type = 0; type < holders_.size(); ++type) {
    llvm::ArrayRef<Holder> holders = holders_[type];
    if (holders.empty())
      continue;
    reply::LegalType &entry = legal.types.emplace_back();
    entry.type = describeType(target_.valueTypes()[type]);
    entry.rank = type;
    entry.modes = namesOfModes(modes, legalModes(type));
    entry.classCount = holders.size();
    for (const Holder &holder : holders.take_front(mostNamed))
      entry.classes.push_back(target_.registerClasses()[holder.position].record->name().str());
  }
  return legal;
}

reply::ClassMatrix TypeHolders::matrix() const {
  reply::ClassMatrix matrix{legalTypes(), {}, {}};
  for (const RegisterClass &each : target_.registerClasses())
    matrix.rows.push_back({each.record->name().str(), {}});
  llvm::SmallVector<ModeMask> modeSets;
  for (uint32_t column = 0; column < matrix.legal.types.size(); ++column) {
    for (auto [position, modes] : holders_[matrix.legal.types[column].rank]) {
      uint32_t modeSet = llvm::find(modeSets, modes) - modeSets.begin();
      if (modeSet == modeSets.size()) {
        modeSets.push_back(modes);
        matrix.modeSets.push_back(namesOfModes(target_.modes(), modes));
      }
      matrix.rows[position].cells.push_back({column, modeSet});
    }
  }
  return matrix;
}

} // namespace tdlens
