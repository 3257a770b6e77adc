#include "core/patterns/type_sets.h"

namespace tdlens {

const TypesInMode *ModalTypes::find(Mode mode) const {
  const auto *found = llvm::find_if(*this, [&](const auto &entry) { return entry.mode == mode; });
  return found == end() ? nullptr : found;
}

TypeList &ModalTypes::entry(Mode mode, TypeList initial) {
  auto *place = llvm::find_if(*this, [&](const auto &entry) { return entry.mode >= mode; });
  if (place == end() || place->mode != mode)
    place = insert(place, TypesInMode{mode, std::move(initial)});
  return place->types;
}

void insertSorted(TypeList &types, ValueTypeId type) {
  auto *place = llvm::lower_bound(types, type);
  if (place == types.end() || *place != type)
    types.insert(place, type);
}

TypeSets::TypeSets(const ValueTypes &valueTypes, const HardwareModes &modes)
    : valueTypes_(valueTypes), modes_(modes), entries_(1), summaries_(1),
      projections_(modes.size()) {
  summaries_.front().printed = "{}";
}

TypeSet TypeSets::intern(const ModalTypes &entries) {
  if (entries.empty())
    return {};
  llvm::SmallVector<uint32_t, 64> key;
  for (const auto &[mode, types] : entries) {
    key.append({mode, static_cast<uint32_t>(types.size())});
    key.append(types);
  }
  auto [known, isNew] =
      ids_.try_emplace({reinterpret_cast<const char *>(key.data()), key.size_in_bytes()});
  if (!isNew)
    return known->second;

  TypeSet set;
  set.raw_ = (entries_.size() << TypeSet::flagCount) | flagsOf(entries);
  known->second = set;
  entries_.push_back(entries);
  summaries_.emplace_back();
  projections_.resize(projections_.size() + modes_.size());
  summarise(set);
  return set;
}

uint32_t TypeSets::flagsOf(const ModalTypes &entries) const {
  uint32_t flags = TypeSet::impossible;
  for (const auto &[mode, types] : entries) {
    flags = types.empty() ? flags | TypeSet::lacking : flags & ~TypeSet::impossible;
    flags |= types.size() > 1 ? TypeSet::ambiguous : 0;
    flags |= mode != defaultMode ? TypeSet::modal : 0;
    for (ValueTypeId type : types)
      flags |= valueTypes_[type].isOverloaded() ? TypeSet::overloaded : 0;
  }
  return flags;
}

void TypeSets::summarise(TypeSet set) {
  const ModalTypes &all = entries(set);
  Summary summary;
  for (Mode mode = 0; mode < modes_.size(); ++mode) {
    summary.listed |= all.find(mode) ? maskOf(mode) : 0;
    summary.empty |= all.in(mode).empty() ? maskOf(mode) : 0;
    if (set.variesByMode()) {
      TypeSet projection = uniform(all.in(mode));
      projections_[(set.index() * modes_.size()) + mode] = projection;
    }
  }

  ModalTypes telling;
  for (const TypesInMode &entry : all)
    if (entry.mode == defaultMode ||
        (all.hasDefault() ? entry.types != all.front().types : !entry.types.empty()))
      telling.push_back(entry);
  summary.canonical = intern(telling);

  summary.printed = "{ *:[";
  for (auto [index, type] : llvm::enumerate(all.front().types))
    summary.printed.append(index == 0 ? "" : " ").append(valueTypes_[type].name);
  summary.printed += "] }";
  summaries_[set.index()] = std::move(summary);
}

TypeSet TypeSets::uniform(TypeList types) {
  ModalTypes entries;
  entries.push_back({defaultMode, std::move(types)});
  return intern(entries);
}

TypeSet TypeSets::unionOf(llvm::ArrayRef<ModalType> list) {
  // A mode's entry starts empty when a type first names that mode, so the types listed before that
  // one are not in it. This makes order matter, as it does to `llvm-tblgen`.
  ModalTypes entries;
  for (const ModalType &modal : list) {
    for (TypeInMode named : modal)
      entries.entry(named.mode);
    for (auto &[mode, types] : entries)
      if (std::optional<ValueTypeId> type = typeIn(modal, mode))
        insertSorted(types, *type);
  }
  return intern(entries);
}

std::string TypeSets::describe(llvm::ArrayRef<ValueTypeId> types) const {
  constexpr size_t mostNamed = 6;
  if (types.empty())
    return "no type";
  size_t named = types.size() <= mostNamed ? types.size() : mostNamed - 2;
  std::string text;
  for (auto [index, type] : llvm::enumerate(types.take_front(named))) {
    if (index != 0)
      text += index + 1 == types.size() ? " or " : ", ";
    text += valueTypes_[type].name;
  }
  if (named < types.size())
    text += " or one of " + counted(types.size() - named, "other type");
  return text;
}

std::string TypeSets::describe(TypeSet set) const {
  if (set.isUnknown())
    return "any type";
  const ModalTypes &all = entries(canonical(set));
  std::string byMode;
  for (const auto &[mode, types] : all)
    if (mode != defaultMode)
      byMode += (byMode.empty() ? "" : "; ") + describe(types) + " in " + quoted(modes_.name(mode));
  if (!all.hasDefault())
    return byMode.empty() ? "no type" : byMode;
  return describe(all.front().types) + (byMode.empty() ? "" : " (" + byMode + ")");
}

} // namespace tdlens
