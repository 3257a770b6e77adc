#include "core/explain/warnings/rivals.h"

#include "core/patterns/node_origins.h"
#include "core/patterns/pattern_copies.h"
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
        node.name && (node.symbol->isRegisterValue() || node.is(SymbolKind::ValueType) ||
                      node.is(SymbolKind::RegisterClassByMode));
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

/// The selector tries the lowest first: the most complex, then the cheapest, the smallest, and the
/// one that is defined first.
auto rankOf(PatternContext &context, const WrittenPattern &pattern, const Form &form) {
  constexpr int64_t customInsertionCost = 10;
  int64_t cost = 0;
  uint64_t size = 0;
  for (const Instruction *instruction : pattern.instructions) {
    RecordReader reader(context.catalog, *instruction->record);
    cost += 1 + (reader.optional("usesCustomInserter").asInteger() == 1 ? customInsertionCost : 0);
    size += reader.optional("CodeSize").asInteger().value_or(0);
  }
  Mode mode = llvm::countr_zero(form.copies);
  return std::tuple(-int64_t{complexityOf(context, {&pattern, &form, mode})}, cost, size,
                    pattern.record->index());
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

struct Winner {
  const WrittenPattern *pattern = nullptr;
  const Form *form = nullptr;
};

Winner findWinner(Inspection &inspection, const Form &form,
                  llvm::ArrayRef<const RivalIndex *> indices) {
  const PatternSet &set = inspection.set;
  const TypeSets &typeSets = inspection.context.typeSets;
  llvm::SmallVector<uint32_t> positions;
  for (const RivalIndex *index : indices)
    index->findRivals(set, form, positions);
  Winner best{&inspection.pattern, &form};
  for (uint32_t position : positions) {
    const WrittenPattern &rival = *set.patterns()[position];
    if (&rival == &inspection.pattern || !isAlwaysOn(inspection.catalog, rival, inspection.pattern))
      continue;
    Tests tests = testsOf(typeSets, *form.source);
    for (const Form &other : rival.forms)
      if (set.isSelected(other) && (form.modes & ~other.modes) == 0 &&
          testsOf(typeSets, *other.source) == tests &&
          rankOf(inspection.context, rival, other) <
              rankOf(inspection.context, *best.pattern, *best.form))
        best = {&rival, &other};
  }
  return best.form == &form ? Winner() : best;
}

std::string describeLead(Inspection &inspection, const Form &form, Winner winner) {
  auto [complexity, cost, size, index] = rankOf(inspection.context, *winner.pattern, *winner.form);
  auto own = rankOf(inspection.context, inspection.pattern, form);
  if (complexity != std::get<0>(own))
    return "its complexity is higher";
  if (cost != std::get<1>(own))
    return "its result costs less";
  return size != std::get<2>(own) ? "its `CodeSize` is lower" : "it is defined earlier";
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
  const Form *first = nullptr;
  Winner winner;
  for (const Form &form : inspection.pattern.forms) {
    if (!inspection.set.isSelected(form))
      continue;
    Winner found = findWinner(inspection, form, indices);
    if (!found.pattern)
      return;
    if (!first) {
      first = &form;
      winner = found;
    }
  }
  if (!first)
    return;

  Catalog &catalog = inspection.catalog;
  std::string lead = quoted(*winner.pattern->record) + " matches the same and comes first, since " +
                     describeLead(inspection, *first, winner);
  if (isHarmless(inspection.set, inspection.pattern, *winner.pattern))
    return inspection.remark("it is never selected: " + lead);
  Diagnostic diagnostic{Code::PatternShadowed,
                        catalog.trace(pathOfSource(catalog, inspection.pattern)).back(),
                        "this pattern is never selected: an identical one always comes first",
                        {}};
  diagnostic.note(catalog.trace(pathOfSource(catalog, *winner.pattern)).back(), lead);
  if (llvm::SmallVector<const Expansion *> made = winner.pattern->record->expansions();
      !made.empty())
    diagnostic.note(made.back()->span(), "that one is made here");
  inspection.warn(std::move(diagnostic));
}

} // namespace tdlens
