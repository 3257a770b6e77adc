#include "core/patterns/pattern_set.h"

#include "core/patterns/fragments.h"
#include "core/patterns/selector_checks.h"
#include "core/patterns/tree_reader.h"

#include <cstring>

namespace tdlens {

PatternSet::PatternSet(Catalog &catalog, Target &target, const PatternProgress &onProgress)
    : catalog_(catalog), context_(catalog, target),
      unexplained_{Code::LimitReached, catalog.start(), "there are too many errors to list", {}} {
  // Without any legal type, every pattern would only repeat that.
  if (target.registerClasses().empty())
    return;
  if (!catalog.records().findDef("intrinsic_wo_chain"))
    catalog.report(&catalog.fault(Code::NoTarget, catalog.start(),
                                  "patterns need the library: include `llvm/Target/Target.td`"));
  extend(0, Company::AllPatterns, onProgress);
}

bool PatternSet::extend(uint32_t firstIndex, Company company, const PatternProgress &onProgress) {
  bool isFirst = firstIndex == 0;
  size_t firstPosition = patterns_.size();
  catalog_.store().onRollBack([this, firstPosition, scopes = scopes_, totals = totals_] {
    patterns_.resize(firstPosition);
    scopes_ = scopes;
    totals_ = totals;
  });
  context_.instructions.readFrom(firstIndex);
  checkDefinitions(firstIndex);
  listPatterns(firstIndex);
  compiledCount_ = firstPosition;

  uint32_t added = compileFragments(firstIndex, false, 0);
  if (!isFirst && added != 0)
    return false;
  scopes_.inInputFragments += added;
  checkDefaults(firstIndex);
  compilePatterns(PatternKind::Own, firstPosition, onProgress);
  uint32_t before = numberScopes(PatternKind::Own, scopes_.inInputFragments);

  bool haveMoved = std::exchange(scopes_.beforeOutputFragments, before) != before;
  added = compileFragments(firstIndex, true, before);
  if (!isFirst && (added != 0 || (haveMoved && scopes_.inOutputFragments != 0)))
    return false;
  scopes_.inOutputFragments += added;
  compilePatterns(PatternKind::Separate, firstPosition, onProgress);
  numberScopes(PatternKind::Separate, before + scopes_.inOutputFragments);

  bool isAlone = company == Company::OnlyNewOnes;
  shadows_ =
      ShadowedVariants(context_.typeSets, patterns().drop_front(isAlone ? firstPosition : 0));
  flags_ = isAlone ? InstructionFlags() : InstructionFlags(context_, patterns());
  return true;
}

/// These are refused even if no pattern uses them.
void PatternSet::checkDefinitions(uint32_t firstIndex) {
  // Taken in order of definition, a fragment finds those that it starts with already read.
  for (Role role : {Role::Operator, Role::Transform, Role::ComplexPattern, Role::Fragment})
    for (const Record *record : catalog_.inOrder(role, firstIndex))
      catalog_.report(context_.symbols.head(*record).fault);
}

/// Calls `compile` with no recorder and then, if there is something to say, again with one.
template <typename Compile> Fault PatternSet::compileAlone(const Record &record, Compile compile) {
  arena_.Reset();
  Compilation quick(context_, record, arena_);
  if (Fault exhaustion = checkBudget(record))
    quick.abandon(exhaustion);
  compile(quick);
  totals_.work += totals_.exhaustion ? 0 : quick.work();
  Fault error = quick.inherited();
  if (quick.needsExplaining() && !catalog_.isOverwhelmed()) {
    Recorder recorder;
    Compilation recorded(context_, record, arena_, &recorder);
    compile(recorded);
    if (!recorder.diagnostics.empty())
      error = catalog_.store().make<Diagnostic>(std::move(recorder.diagnostics.front()));
  }
  return quick.failed() && !error ? &unexplained_ : error;
}

uint32_t PatternSet::compileFragments(uint32_t firstIndex, bool areOutputs, uint32_t scopesBefore) {
  Store &store = catalog_.store();
  uint32_t scopeCount = scopesBefore;
  for (const Record *record : catalog_.byName(Role::Fragment, firstIndex)) {
    const Symbol &symbol = context_.symbols.head(*record);
    if (!symbol.is(SymbolKind::Fragment) || symbol.as<FragmentSymbol>().isOutput != areOutputs)
      continue;
    FragmentBody &body = *store.make<FragmentBody>();
    body.scopesBefore = scopeCount;
    body.fault = compileAlone(*record, [&](Compilation &compilation) {
      compilation.scopeCount = body.scopesBefore;
      Trees trees = compileFragment(compilation, symbol.as<FragmentSymbol>());
      scopeCount = compilation.scopeCount;
      body.depth = compilation.fragmentDepth + 1;
      if (compilation.failed() || compilation.recorder())
        return;
      for (Node *&root : trees) {
        root = keep(*root);
        body.resultCount = std::max(body.resultCount, root->resultCount);
      }
      body.alternatives = store.copy<Node *>(trees);
    });
    symbol.as<FragmentSymbol>().body = &body;
    catalog_.report(body.fault);
  }
  return scopeCount - scopesBefore;
}

void PatternSet::checkDefaults(uint32_t firstIndex) {
  for (const Record *record : catalog_.inOrder(Role::OperandWithDefaults, firstIndex)) {
    Fault fault = compileAlone(*record, compileDefaults);
    catalog_.report(fault);
    // A default that cannot be emitted is an error only where a pattern relies on it.
    if (!fault)
      fault = compileAlone(*record, [](Compilation &compilation) {
        for (const Node *root : compileDefaults(compilation))
          checkEmittable(compilation, *root);
      });
    context_.symbols.operand(*record).defaultFault = fault;
  }
}

void PatternSet::listPatterns(uint32_t firstIndex) {
  const Record *nullFragment = catalog_.records().findDef("null_frag");
  auto isOff = [&](Value dag) { return nullFragment && mentions(dag, nullFragment->value()); };
  auto add = [&](const Record *record, PatternKind kind) {
    patterns_.push_back(catalog_.store().make<WrittenPattern>());
    patterns_.back()->record = record;
    patterns_.back()->kind = kind;
  };
  for (uint32_t index = firstIndex; index < catalog_.recordCount(); ++index) {
    const Record *record = catalog_.records().defs()[index];
    if (catalog_.is(index, Role::Instruction))
      if (Value list = context_.instructions.of(*record).pattern;
          list && llvm::none_of(list.elements(), isOff))
        add(record, PatternKind::Own);
    if (catalog_.is(index, Role::Pattern) &&
        !isOff(RecordReader(catalog_, *record).optional(context_.fields.source)))
      add(record, PatternKind::Separate);
  }
}

void PatternSet::compilePatterns(PatternKind kind, size_t firstPosition,
                                 const PatternProgress &onProgress) {
  constexpr uint32_t reportEvery = 2048;
  for (WrittenPattern *pattern : llvm::drop_begin(patterns_, firstPosition)) {
    if (pattern->kind != kind)
      continue;
    if (onProgress && compiledCount_++ % reportEvery == 0)
      onProgress(compiledCount_ - 1, patterns_.size());
    compile(*pattern);
  }
}

/// Patterns are compiled as they are defined, which spares sorting them all. The few that number
/// scopes are compiled again here, once it is known how many come before each.
uint32_t PatternSet::numberScopes(PatternKind kind, uint32_t scopesBefore) {
  struct Numbered {
    size_t position;
    const WrittenPattern *pattern;
    ScopeRounds before;
  };
  std::vector<Numbered> numbered;
  for (auto [position, pattern] : llvm::enumerate(patterns_))
    if (pattern->kind == kind && pattern->scopeCounts != ScopeRounds())
      numbered.push_back({position, pattern, {}});

  uint32_t count = scopesBefore;
  llvm::sort(numbered, [](const Numbered &left, const Numbered &right) {
    return precedesByName(left.pattern->record, right.pattern->record);
  });
  for (Numbered &each : numbered)
    each.before.reading = std::exchange(count, count + each.pattern->scopeCounts.reading);
  llvm::sort(numbered, [](const Numbered &left, const Numbered &right) {
    return takesPrecedence(left.pattern, right.pattern);
  });
  for (Numbered &each : numbered)
    each.before.inlining = std::exchange(count, count + each.pattern->scopeCounts.inlining);

  for (const Numbered &each : numbered) {
    if (each.before == each.pattern->scopesBefore)
      continue;
    WrittenPattern *&slot = patterns_[each.position];
    catalog_.store().onRollBack(
        [this, position = each.position, old = slot] { patterns_[position] = old; });
    slot = catalog_.store().make<WrittenPattern>(*slot);
    slot->scopesBefore = each.before;
    compile(*slot);
  }
  return count;
}

void PatternSet::compile(WrittenPattern &pattern) {
  Fault fault = compileAlone(*pattern.record, [&](Compilation &compilation) {
    CompiledPattern compiled = compileWhole(compilation, pattern);
    if (!compilation.recorder())
      keep(compilation, compiled, pattern);
  });
  catalog_.report(fault);
}

CompiledPattern PatternSet::compileWhole(Compilation &compilation, const WrittenPattern &pattern) {
  CompiledPattern compiled = compilePattern(compilation, pattern.kind, pattern.scopesBefore);
  if (!compiled.result)
    return compiled;
  RecordReader reader(catalog_, *pattern.record);
  reader.integer(context_.fields.addedComplexity);
  for (Value predicate : reader.list(context_.fields.predicates)) {
    if (const Record *record = predicate.asRecord()) {
      RecordReader condition(catalog_, *record);
      condition.string(context_.fields.condition);
      reader.fail(condition.fault());
    }
  }
  compilation.inherit(reader.fault());
  return compiled;
}

Fault PatternSet::checkBudget(const Record &next) {
  if (!totals_.exhaustion &&
      (totals_.work > limits::patternWork || catalog_.store().bytesUsed() > limits::patternBytes))
    totals_.exhaustion =
        &catalog_.fault(Code::LimitReached, next.span(),
                        "the patterns before this one have used up all the work or memory allowed");
  return totals_.exhaustion;
}

void PatternSet::keep(Compilation &compilation, CompiledPattern &compiled,
                      WrittenPattern &pattern) {
  Store &store = catalog_.store();
  RecordReader reader(catalog_, *pattern.record);
  pattern.scopeCounts = compiled.scopeCounts;
  pattern.isBroken = compilation.failed();
  pattern.predicates = reader.optional(context_.fields.predicates);
  pattern.addedComplexity =
      reader.optional(context_.fields.addedComplexity).asInteger().value_or(0);

  llvm::SmallVector<const Instruction *, 8> instructions;
  if (compiled.result)
    forEachNode(*compiled.result, [&](const Node &node) {
      if (node.is(SymbolKind::Instruction))
        instructions.push_back(node.symbol->as<InstructionSymbol>().instruction);
    });
  else if (pattern.kind == PatternKind::Own)
    instructions.push_back(&context_.instructions.of(*pattern.record));
  pattern.instructions = store.copy<const Instruction *>(instructions);
  if (pattern.isBroken)
    return;

  pattern.result = compiled.result ? keep(*compiled.result) : nullptr;
  for (Form &form : compiled.forms)
    form.source = keep(*form.source);
  pattern.forms = store.copy<Form>(compiled.forms);
  for (ArbitraryChoice &choice : compiled.choices)
    choice.node = nullptr;
  if (!compiled.choices.empty())
    pattern.choices = store.copy<ArbitraryChoice>(compiled.choices);
}

Node *PatternSet::keep(const Node &node) {
  auto *kept =
      static_cast<Node *>(std::memcpy(catalog_.store().allocate(node.size()), &node, node.size()));
  for (Node *&child : kept->children())
    child = keep(*child);
  return kept;
}

size_t PatternSet::positionOf(uint32_t recordIndex) const {
  return llvm::partition_point(patterns_,
                               [&](const WrittenPattern *pattern) {
                                 return pattern->record->index() < recordIndex;
                               }) -
         patterns_.begin();
}

const WrittenPattern *PatternSet::find(const Record &record) const {
  size_t position = positionOf(record.index());
  return position < patterns_.size() && patterns_[position]->record == &record ? patterns_[position]
                                                                               : nullptr;
}

std::unique_ptr<Recording> PatternSet::record(const WrittenPattern &pattern,
                                              llvm::ArrayRef<TrialCast> casts) {
  auto recording = std::make_unique<Recording>();
  Compilation compilation(context_, *pattern.record, recording->arena, &recording->recorder);
  compilation.trialCasts = casts;
  recording->compiled = compileWhole(compilation, pattern);
  return recording;
}

} // namespace tdlens
