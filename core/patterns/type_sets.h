// The types that one result of a node may have, in each hardware mode.
#pragma once

#include "core/target/value_types.h"

#include "llvm/ADT/StringMap.h"

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace tdlens {

/// An interned set. The handle itself answers what inference asks most often.
class TypeSet {
public:
  /// Nothing is known yet. That is not the same as impossible.
  TypeSet() = default;

  bool operator==(const TypeSet &) const = default;
  bool isUnknown() const { return raw_ == 0; }
  /// No type is left in any mode.
  bool isImpossible() const { return (raw_ & impossible) != 0; }
  /// Some mode has more than one type left.
  bool isAmbiguous() const { return (raw_ & ambiguous) != 0; }
  /// Every mode has exactly one.
  bool isConcrete() const { return raw_ != 0 && (raw_ & (ambiguous | lacking)) == 0; }
  bool hasOverloads() const { return (raw_ & overloaded) != 0; }
  /// It has an entry for some mode besides the default one.
  bool variesByMode() const { return (raw_ & modal) != 0; }
  uint32_t index() const { return raw_ >> flagCount; }

private:
  friend class TypeSets;

  static constexpr uint32_t impossible = 1, ambiguous = 2, lacking = 4, overloaded = 8, modal = 16;
  static constexpr uint32_t flagCount = 5;

  uint32_t raw_ = 0;
};

/// Sorted, and without repeats.
using TypeList = llvm::SmallVector<ValueTypeId, 8>;

struct TypesInMode {
  Mode mode;
  TypeList types;
};

/// A set written out, in order of mode. A mode with no entry takes the first entry's types, which
/// are normally the default mode's.
class ModalTypes : public llvm::SmallVector<TypesInMode, 2> {
public:
  bool hasDefault() const { return !empty() && front().mode == defaultMode; }
  const TypesInMode *find(Mode mode) const;
  const TypeList &in(Mode mode) const {
    const TypesInMode *own = size() == 1 ? nullptr : find(mode);
    return (own ? *own : front()).types;
  }
  /// The mode's own entry, which starts as `initial` if it is new.
  TypeList &entry(Mode mode, TypeList initial = {});
};

void insertSorted(TypeList &types, ValueTypeId type);

class TypeSets {
public:
  TypeSets(const ValueTypes &valueTypes, const HardwareModes &modes);

  TypeSet intern(const ModalTypes &entries);
  TypeSet uniform(TypeList types);
  /// All the types in a list, such as a register class's.
  TypeSet unionOf(llvm::ArrayRef<ModalType> list);

  const ModalTypes &entries(TypeSet set) const { return entries_[set.index()]; }
  /// One mode's types, as a set that is the same in every mode.
  TypeSet inMode(TypeSet set, Mode mode) const {
    return set.variesByMode() ? projections_[(set.index() * modes_.size()) + mode] : set;
  }
  /// Empty if the set is unknown.
  llvm::ArrayRef<ValueTypeId> typesIn(TypeSet set, Mode mode) const {
    return set.isUnknown() ? llvm::ArrayRef<ValueTypeId>() : entries(set).in(mode);
  }
  /// Sets that differ only by entries that say nothing new have the same canonical form.
  TypeSet canonical(TypeSet set) const { return summaries_[set.index()].canonical; }
  bool same(TypeSet left, TypeSet right) const { return canonical(left) == canonical(right); }
  /// The modes that have an entry, and those in which no type is left.
  ModeMask listedModes(TypeSet set) const { return summaries_[set.index()].listed; }
  ModeMask emptyModes(TypeSet set) const { return summaries_[set.index()].empty; }

  /// As `llvm-tblgen` prints a set that does not vary: `{ *:[i32 f32] }`.
  llvm::StringRef printed(TypeSet set) const { return summaries_[set.index()].printed; }
  /// For a message: "i32 or f32", or "i32 (i64 in RV64)".
  std::string describe(TypeSet set) const;

private:
  struct Summary {
    TypeSet canonical;
    ModeMask listed = 0;
    ModeMask empty = 0;
    std::string printed;
  };

  uint32_t flagsOf(const ModalTypes &entries) const;
  void summarise(TypeSet set);
  std::string describe(llvm::ArrayRef<ValueTypeId> types) const;

  const ValueTypes &valueTypes_;
  const HardwareModes &modes_;
  llvm::StringMap<TypeSet> ids_;
  std::deque<ModalTypes> entries_;
  std::vector<Summary> summaries_;
  std::vector<TypeSet> projections_;
};

} // namespace tdlens
