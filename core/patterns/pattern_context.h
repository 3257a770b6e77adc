#pragma once

#include "core/patterns/node.h"
#include "core/patterns/symbols.h"

namespace tdlens {

/// What all the patterns of one target share.
struct PatternContext {
  PatternContext(Catalog &catalog, Target &target)
      : catalog(catalog), target(target), instructions(catalog), intrinsics(catalog),
        typeSets(target.valueTypes(), target.modes()), rules(typeSets, target),
        symbols(catalog, target, instructions, intrinsics, typeSets, rules),
        predicateFaults(catalog.store()) {}

  /// The list that `mark` ends. Equal lists are the same object.
  const Mark *intern(const Mark &mark) {
    std::tuple key{mark.earlier, mark.fragment, mark.parameter, mark.scope};
    if (const Mark *known = marks.lookup(key))
      return known;
    const Mark *made = catalog.store().make<Mark>(mark);
    catalog.store().insert(marks, key, made);
    return made;
  }

  /// The fields that are read from every pattern.
  struct Fields {
    FieldName source, results, ownPattern, predicates, addedComplexity, condition;
  };

  Catalog &catalog;
  Target &target;
  Instructions instructions;
  Intrinsics intrinsics;
  TypeSets typeSets;
  TypeRules rules;
  Symbols symbols;
  Fields fields{{catalog, "PatternToMatch"}, {catalog, "ResultInstrs"},    {catalog, "Pattern"},
                {catalog, "Predicates"},     {catalog, "AddedComplexity"}, {catalog, "CondString"}};
  /// The verdict on each fragment's predicate that a pattern has used.
  RecordMap<const Fault> predicateFaults;
  llvm::DenseMap<std::tuple<const Mark *, const FragmentSymbol *, Value, uint32_t>, const Mark *>
      marks;
};

} // namespace tdlens
