#include "core/explain/warnings/rivals.h"

#include "core/patterns/node_origins.h"
#include "core/patterns/selection_order.h"
#include "core/source/hashing.h"

namespace tdlens {
namespace {

using Tests = llvm::SmallVector<uintptr_t, 96>;

/// All that a matcher tests for a source. It tests a value's type but not its register class, and
/// a name only where that ties two nodes together.
Tests testsOf(const TypeSets &typeSets, const Node &source) {
  Tests tests;
  llvm::SmallDenseMap<Value, uintptr_t, 16> firstUses;
  forEachNode(source, [&](const Node &node) {
    bool isAnyValue =
        node.name &&
        (node.symbol->isRegisterValue() || node.is(SymbolKind::ValueType) ||
         node.is(SymbolKind::RegisterClassByMode) || node.is(SymbolKind::PointerClass));
    uintptr_t here = tests.size();
    tests.append({isAnyValue ? 0 : reinterpret_cast<uintptr_t>(node.symbol), node.childCount,
                  node.name ? firstUses.try_emplace(node.name, here).first->second : here});
    for (TypeSet types : node.types())
      tests.push_back(typeSets.canonical(types).index());
    for (const Mark *mark = node.predicates; mark; mark = mark->earlier)
      tests.push_back(reinterpret_cast<uintptr_t>(mark->fragment));
  });
  return tests;
}

uint32_t hashOf(const PatternSet &set, const Form &form) {
  Hash hash;
  for (uintptr_t word : testsOf(set.context().typeSets, *form.source))
    hash.add(word);
  return hash.value();
}

llvm::ArrayRef<Value> predicatesOf(const WrittenPattern &pattern) {
  return pattern.predicates.is(ValueKind::List) ? pattern.predicates.elements()
                                                : llvm::ArrayRef<Value>();
}

/// Whether `rival` is on whenever `pattern` is, for each of LLVM's selectors.
bool isAlwaysOn(Catalog &catalog, const WrittenPattern &rival, const WrittenPattern &pattern) {
  return llvm::all_of(
             predicatesOf(rival),
             [&](Value each) { return llvm::is_contained(predicatesOf(pattern), each); }) &&
         RecordReader(catalog, *rival.record).optional("GISelShouldIgnore").asInteger() != 1;
}

/// An identical form that is always tried first.
struct Defeat {
  Rank winner;
  Rank loser;
};

std::optional<Defeat> findDefeat(Inspection &inspection, const Form &form,
                                 llvm::ArrayRef<const RivalIndex *> indices) {
  const PatternSet &set = inspection.set;
  const PatternContext &context = inspection.context;
  llvm::SmallVector<uint32_t> positions;
  for (const RivalIndex *index : indices)
    index->findRivals(set, form, positions);
  Mode mode = llvm::countr_zero(form.copies);
  std::optional<Defeat> defeat;
  for (uint32_t position : positions) {
    const WrittenPattern &rival = *set.patterns()[position];
    if (&rival == &inspection.pattern || !isAlwaysOn(inspection.catalog, rival, inspection.pattern))
      continue;
    Tests tests = testsOf(context.typeSets, *form.source);
    Rank own(context, {&inspection.pattern, &form, mode});
    for (const Form &other : rival.forms)
      if (set.isSelected(other) && (form.modes & ~other.modes) == 0 &&
          testsOf(context.typeSets, *other.source) == tests)
        if (Rank rank(context, copyIn(mode, rival, other)); rank < (defeat ? defeat->winner : own))
          defeat = {rank, own};
  }
  return defeat;
}

bool emitSame(const Node &left, const Node &right) {
  if (left.name || right.name)
    return left.name && right.name;
  return left.symbol == right.symbol && std::ranges::equal(left.children(), right.children(),
                                                           [](const Node *one, const Node *other) {
                                                             return emitSame(*one, *other);
                                                           });
}

/// Where the operator at the root of a source, under any casts and `set`, was first spelled out.
Span spellingOfRoot(PatternSet &set, const WrittenPattern &pattern) {
  std::unique_ptr<Recording> recording = set.record(pattern);
  Span last;
  for (auto [kind, span] :
       originsOf(set.context().catalog, recording->compiled.forms[0].source->history)) {
    if (last && kind != NodeOrigin::Kind::Value)
      break;
    last = span;
  }
  return last;
}

/// Targets often have patterns that lose on purpose, or to no effect.
bool isHarmless(PatternSet &set, const WrittenPattern &loser, const WrittenPattern &winner) {
  bool haveSameGuard = predicatesOf(loser).size() == predicatesOf(winner).size();
  // Another encoding for some subtargets, which a later pass puts in.
  if (loser.kind == PatternKind::Own && !haveSameGuard)
    return true;
  // One text makes a whole family, in which some members coincide.
  if (spellingOfRoot(set, loser) == spellingOfRoot(set, winner))
    return true;
  // It makes no difference which wins. Only a plain copy is worth a warning.
  auto isPlain = [](const WrittenPattern &each) {
    return each.kind == PatternKind::Separate && !each.record->history();
  };
  return emitSame(*loser.result, *winner.result) &&
         !(haveSameGuard && isPlain(loser) && isPlain(winner));
}

} // namespace

RivalIndex::RivalIndex(const PatternSet &set, size_t first, size_t end) {
  for (size_t position = first; position < end; ++position)
    for (const Form &form : set.patterns()[position]->forms)
      if (form.drop == Drop::None)
        entries_.emplace_back(hashOf(set, form), position);
  llvm::sort(entries_);
  entries_.erase(llvm::unique(entries_), entries_.end());
}

void RivalIndex::findRivals(const PatternSet &set, const Form &form,
                            llvm::SmallVectorImpl<uint32_t> &positions) const {
  // Comparing every pair of a great many would take too long.
  constexpr size_t mostRivals = 32;
  uint32_t hash = hashOf(set, form);
  auto entry = llvm::lower_bound(entries_, std::pair(hash, uint32_t{0}));
  for (size_t count = 0; entry != entries_.end() && entry->first == hash && count < mostRivals;
       ++entry, ++count)
    positions.push_back(entry->second);
}

void checkShadowed(Inspection &inspection, llvm::ArrayRef<const RivalIndex *> indices) {
  std::optional<Defeat> first;
  for (const Form &form : inspection.pattern.forms) {
    if (!inspection.set.isSelected(form))
      continue;
    std::optional<Defeat> defeat = findDefeat(inspection, form, indices);
    if (!defeat)
      return;
    if (!first)
      first = defeat;
  }
  if (!first)
    return;

  Catalog &catalog = inspection.catalog;
  const WrittenPattern &winner = *first->winner.copy.pattern;
  std::string lead = quoted(*winner.record) + " matches the same and comes first, since " +
                     describeOrder(first->winner, first->loser).str();
  if (isHarmless(inspection.set, inspection.pattern, winner))
    return inspection.remark("it is never selected: " + lead);
  Diagnostic diagnostic{Code::PatternShadowed,
                        catalog.trace(pathOfSource(catalog, inspection.pattern)).back(),
                        "this pattern is never selected: an identical one always comes first",
                        {}};
  diagnostic.note(catalog.trace(pathOfSource(catalog, winner)).back(), lead);
  if (llvm::SmallVector<const Expansion *> made = winner.record->expansions(); !made.empty())
    diagnostic.note(made.back()->span(), "that one is made here");
  inspection.warn(std::move(diagnostic));
}

} // namespace tdlens
