#include "core/patterns/type_rules.h"

#include "llvm/ADT/bit.h"

#include <algorithm>
#include <tuple>

namespace tdlens {
namespace {

bool isIntegerLike(const MachineType &type) {
  return type.isInteger || type.wildcard == Wildcard::IntegerPointer;
}
bool isFloat(const MachineType &type) { return type.isFloat; }
bool isVector(const MachineType &type) { return type.isVector; }
bool isScalar(const MachineType &type) { return !type.isVector; }

/// The types of two related results in one mode.
class ListPair {
public:
  ListPair(const ValueTypes &types, TypeList &first, TypeList &second)
      : types_(types), first_(first), second_(second) {}

  /// Keeps the types on each side that have a partner on the other.
  template <typename Related> void keepRelated(Related related) {
    keep(first_, [&](const MachineType &left) {
      return any(second_, [&](const MachineType &right) { return related(left, right); });
    });
    keep(second_, [&](const MachineType &right) {
      return any(first_, [&](const MachineType &left) { return related(left, right); });
    });
  }

  /// Sizes are compared among integers if both sides have some, and otherwise among floats.
  bool keepComparable() {
    if (first_.empty() || second_.empty()) {
      first_.clear();
      second_.clear();
      return true;
    }
    auto family = bothHave(isIntegerLike) ? isIntegerLike : isFloat;
    if (!bothHave(family))
      return false;
    keepInBoth(family);
    if (!bothHave(isVector))
      keepInBoth(isScalar);
    return true;
  }

  /// Leaves each type of the first side smaller than the second's largest, and the reverse.
  void keepOrdered() {
    for (auto shape : {isScalar, isVector}) {
      if (const MachineType *least = extreme(first_, shape, std::less()))
        keep(second_, [&](const MachineType &type) { return !isNoLarger(type, *least); });
      if (const MachineType *most = extreme(second_, shape, std::greater()))
        keep(first_, [&](const MachineType &type) { return !isNoLarger(*most, type); });
    }
  }

private:
  using Test = bool (*)(const MachineType &);

  template <typename Holds> bool any(const TypeList &list, Holds holds) const {
    return llvm::any_of(list, [&](ValueTypeId type) { return holds(types_[type]); });
  }
  template <typename Holds> void keep(TypeList &list, Holds holds) const {
    llvm::erase_if(list, [&](ValueTypeId type) { return !holds(types_[type]); });
  }
  bool bothHave(Test test) const { return any(first_, test) && any(second_, test); }
  void keepInBoth(Test test) {
    keep(first_, test);
    keep(second_, test);
  }

  auto magnitude(const MachineType &type) const {
    return std::tuple(type.isScalableVector, types_[type.element].bits, type.bits);
  }
  /// Scalars, fixed vectors and scalable vectors are not ordered against one another.
  bool isNoLarger(const MachineType &left, const MachineType &right) const {
    return left.isVector == right.isVector && left.isScalableVector == right.isScalableVector &&
           magnitude(left) <= magnitude(right);
  }
  template <typename Before>
  const MachineType *extreme(const TypeList &list, Test shape, Before before) const {
    const MachineType *best = nullptr;
    for (ValueTypeId id : list)
      if (shape(types_[id]) && (!best || before(magnitude(types_[id]), magnitude(*best))))
        best = &types_[id];
    return best;
  }

  const ValueTypes &types_;
  TypeList &first_;
  TypeList &second_;
};

/// Calls `visit` with a `ListPair` for each mode that either side lists. The default mode comes
/// last, so that a mode which one side lacks starts from the default's types as they were.
template <typename Visit>
void forEachMode(const ValueTypes &types, ModalTypes &first, ModalTypes &second, ModeMask modes,
                 Visit visit) {
  auto visitMode = [&](Mode mode) {
    visit(ListPair(types, first.entry(mode, first.in(mode)), second.entry(mode, second.in(mode))));
  };
  for (ModeMask rest = modes & ~maskOf(defaultMode); rest != 0; rest &= rest - 1)
    visitMode(llvm::countr_zero(rest));
  if ((modes & maskOf(defaultMode)) != 0)
    visitMode(defaultMode);
}

} // namespace

bool standsFor(Wildcard wildcard, const MachineType &type) {
  switch (wildcard) {
  case Wildcard::IntegerPointer:
    return type.isInteger && !type.isVector;
  case Wildcard::CapabilityPointer:
    return type.isCapability;
  case Wildcard::AnyInteger:
    return type.isInteger;
  case Wildcard::AnyFloat:
    return type.isFloat;
  case Wildcard::AnyVector:
    return type.isVector;
  default:
    return type.isOrdinary;
  }
}

TypeRules::TypeRules(TypeSets &sets, const Target &target)
    : sets_(sets), types_(target.valueTypes()), isLegal_(types_.all().size()) {
  const ModalTypes &byMode = sets.entries(sets.unionOf(target.legalTypes()));
  TypeList all;
  ModalTypes pointers;
  for (const auto &[mode, types] : byMode) {
    for (ValueTypeId type : types) {
      insertSorted(all, type);
      isLegal_[type] = true;
    }
    if (mode == defaultMode || pointersAmong(types) != pointersAmong(byMode.in(defaultMode)))
      pointers.entry(mode, pointersAmong(types));
  }
  legal_ = sets.uniform(std::move(all));
  pointers_ = sets.intern(pointers);
}

TypeList TypeRules::pointersAmong(const TypeList &legal) const {
  TypeList pointers{types_.known().integerPointer};
  if (llvm::any_of(legal, [&](ValueTypeId type) { return types_[type].isCapability; }))
    insertSorted(pointers, types_.known().capabilityPointer);
  return pointers;
}

template <typename Keeps> TypeSet TypeRules::filter(TypeSet set, Keeps keeps) {
  ModalTypes entries = sets_.entries(set.isUnknown() ? legal_ : set);
  for (TypesInMode &entry : entries)
    llvm::erase_if(entry.types, [&](ValueTypeId type) { return !keeps(types_[type]); });
  return sets_.intern(entries);
}

TypeRules::Outcome TypeRules::learn(uint64_t key, TypeRule rule, TypeSet first, TypeSet second) {
  Outcome outcome{first, second};
  switch (rule) {
  case TypeRule::Agree:
    outcome.first = intersect(first, expandOverloads(second));
    break;
  case TypeRule::Integer:
    outcome.first = filter(first, isIntegerLike);
    break;
  case TypeRule::Float:
    outcome.first = filter(first, isFloat);
    break;
  case TypeRule::Vector:
    outcome.first = filter(first, isVector);
    break;
  case TypeRule::Lowest: {
    ModalTypes entries = sets_.entries(first);
    for (TypesInMode &entry : entries)
      entry.types.truncate(std::min<size_t>(entry.types.size(), 1));
    outcome.first = sets_.intern(entries);
    break;
  }
  default:
    outcome = relate(rule, first, second);
  }
  return outcomes_[key] = outcome;
}

TypeRules::Outcome TypeRules::relate(TypeRule rule, TypeSet first, TypeSet second) {
  first = first.isUnknown() ? legal_ : first;
  second = second.isUnknown() ? legal_ : second;
  ModalTypes left = sets_.entries(first);
  ModalTypes right = sets_.entries(second);
  auto eachMode = [&](auto visit) {
    forEachMode(types_, left, right, sets_.listedModes(first) | sets_.listedModes(second), visit);
  };
  auto keepRelated = [&](auto related) {
    eachMode([&](ListPair pair) { pair.keepRelated(related); });
  };

  bool isIncomparable = false;
  switch (rule) {
  case TypeRule::Smaller:
    eachMode([&](ListPair pair) { isIncomparable |= !pair.keepComparable(); });
    eachMode([](ListPair pair) { pair.keepOrdered(); });
    break;
  case TypeRule::ElementOf:
    keepRelated([&](const MachineType &element, const MachineType &vector) {
      return vector.isVector && !element.isVector && &types_[vector.element] == &element;
    });
    break;
  case TypeRule::SubvectorOf:
    keepRelated([](const MachineType &part, const MachineType &whole) {
      return part.isVector && whole.isVector && part.isScalableVector == whole.isScalableVector &&
             part.element == whole.element && part.lanes < whole.lanes;
    });
    break;
  case TypeRule::SameLanes:
    keepRelated([](const MachineType &one, const MachineType &other) {
      return one.lanes == other.lanes && one.isScalableVector == other.isScalableVector;
    });
    break;
  default:
    keepRelated([](const MachineType &one, const MachineType &other) {
      return one.bits == other.bits && one.hasScalableSize == other.hasScalableSize;
    });
  }
  return {sets_.intern(left), sets_.intern(right), isIncomparable};
}

TypeSet TypeRules::intersect(TypeSet current, TypeSet required) {
  if (current.isUnknown())
    return required;
  if (sets_.same(current, required))
    return current;
  ModalTypes entries = sets_.entries(current);
  const ModalTypes &allowed = sets_.entries(required);
  if (entries.hasDefault())
    for (const TypesInMode &entry : allowed)
      entries.entry(entry.mode, entries.front().types);
  for (auto &[mode, types] : entries)
    types = allowed.hasDefault() || allowed.find(mode) ? intersect(types, allowed.in(mode))
                                                       : TypeList();
  return sets_.intern(entries);
}

/// A pointer wildcard on one side only meets the types that the other side has for it. It is vaguer
/// than one type and gives way to it, but it is more precise than several and replaces them.
TypeList TypeRules::intersect(const TypeList &current, const TypeList &required) const {
  TypeList common;
  std::ranges::set_intersection(current, required, std::back_inserter(common));
  for (ValueTypeId wildcard : {types_.known().integerPointer, types_.known().capabilityPointer}) {
    bool isInCurrent = llvm::is_contained(current, wildcard);
    if (isInCurrent == llvm::is_contained(required, wildcard))
      continue;
    TypeList met;
    for (ValueTypeId type : isInCurrent ? required : current)
      if (standsFor(types_[wildcard].wildcard, types_[type]) && !llvm::is_contained(common, type))
        met.push_back(type);
    if (!met.empty())
      insertSorted(common, met.size() == 1 ? met.front() : wildcard);
  }
  return common;
}

TypeSet TypeRules::expandOverloads(TypeSet set) {
  if (!set.hasOverloads())
    return set;
  ModalTypes entries = sets_.entries(set);
  for (TypesInMode &entry : entries)
    expandOverloads(entry.types);
  return sets_.intern(entries);
}

void TypeRules::expandOverloads(TypeList &types) const {
  const TypeList &legal = sets_.entries(legal_).front().types;
  TypeList expanded;
  for (ValueTypeId type : types) {
    Wildcard wildcard = types_[type].wildcard;
    if (!types_[type].isOverloaded()) {
      insertSorted(expanded, type);
    } else if (wildcard == Wildcard::AnyPointer) {
      for (ValueTypeId pointer : pointersAmong(legal))
        insertSorted(expanded, pointer);
    } else {
      for (ValueTypeId candidate : legal)
        if (standsFor(wildcard, types_[candidate]))
          insertSorted(expanded, candidate);
    }
  }
  types = std::move(expanded);
}

} // namespace tdlens
