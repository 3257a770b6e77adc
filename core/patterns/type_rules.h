// What each kind of constraint does to type sets. These are pure functions of interned sets, so
// each is worked out once for each pair of arguments.
#pragma once

#include "core/patterns/type_sets.h"
#include "core/target/target.h"

#include "llvm/ADT/DenseMap.h"

namespace tdlens {

enum class TypeRule : uint8_t {
  /// The first set must agree with the second, which does not change.
  Agree,
  // These take one set. An unknown one starts as the target's legal types, here and below.
  Integer,
  Float,
  Vector,
  /// Keeps only the lowest-numbered type.
  Lowest,
  // These relate the first set to the second, and may narrow both.
  Smaller,
  ElementOf,
  SubvectorOf,
  SameLanes,
  SameSize,
};

/// Whether `type` is one of those that a wildcard can be.
bool standsFor(Wildcard wildcard, const MachineType &type);

class TypeRules {
public:
  struct Outcome {
    TypeSet first;
    TypeSet second;
    /// Sizes were to be compared, but in some mode the two have no family of types in common.
    bool isIncomparable = false;
  };

  TypeRules(TypeSets &sets, const Target &target);

  Outcome apply(TypeRule rule, TypeSet first, TypeSet second = {}) {
    uint64_t key = (uint64_t{first.index()} << 36) | (uint64_t{second.index()} << 8) |
                   static_cast<uint64_t>(rule);
    auto known = outcomes_.find(key);
    return known != outcomes_.end() ? known->second : learn(key, rule, first, second);
  }

  TypeSet agree(TypeSet current, TypeSet required) {
    if (required.isUnknown())
      return current;
    if ((current.isUnknown() || current == required) && !required.hasOverloads())
      return required;
    return apply(TypeRule::Agree, current, required).first;
  }

  /// Every type that some register class has in some mode.
  TypeSet legal() const { return legal_; }
  bool isLegal(ValueTypeId type) const { return isLegal_[type]; }
  /// `iPTR`, and `cPTR` in the modes that have capabilities.
  TypeSet pointers() const { return pointers_; }

private:
  Outcome learn(uint64_t key, TypeRule rule, TypeSet first, TypeSet second);
  TypeSet intersect(TypeSet current, TypeSet required);
  TypeList intersect(const TypeList &current, const TypeList &required) const;
  TypeSet expandOverloads(TypeSet set);
  void expandOverloads(TypeList &types) const;
  template <typename Keeps> TypeSet filter(TypeSet set, Keeps keeps);
  Outcome relate(TypeRule rule, TypeSet first, TypeSet second);
  TypeList pointersAmong(const TypeList &legal) const;

  TypeSets &sets_;
  const ValueTypes &types_;
  TypeSet legal_;
  TypeSet pointers_;
  std::vector<bool> isLegal_;
  llvm::DenseMap<uint64_t, Outcome> outcomes_;
};

} // namespace tdlens
