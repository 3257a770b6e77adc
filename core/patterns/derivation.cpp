#include "core/patterns/derivation.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

using Kind = Cause::Kind;

/// Reducing is quadratic. Past this many applications of a rule, what is left stays in the chain.
constexpr uint64_t mostWork = uint64_t{1} << 21;

const Event *latestNarrowing(const Event *history, uint32_t result) {
  for (; history && history->kind != Event::Kind::Forgotten; history = history->earlier)
    if (history->kind == Event::Kind::Narrowed && history->slot.result == result)
      return history;
  return nullptr;
}

bool startsFromLegalTypes(const Cause &cause) {
  return ruleOf(cause) != TypeRule::Agree && ruleOf(cause) != TypeRule::Lowest;
}

bool isHandOn(const Narrowing &narrowing) {
  const Cause &cause = narrowing.cause();
  if (narrowing.isLegalStart)
    return false;
  // A fragment's root goes by the fragment's name.
  if (cause.kind == Kind::FragmentUse)
    return true;
  return cause.kind == Kind::SameName && narrowing.before.isUnknown() &&
         quoted(*narrowing.slot().node) == quoted(*cause.other.node);
}

} // namespace

llvm::SmallVector<Narrowing> narrowingsOf(const Event *history, uint32_t result, const Event *use) {
  llvm::SmallVector<Narrowing> narrowings;
  for (const Event *event = history; event && event->kind != Event::Kind::Forgotten;
       event = event->earlier) {
    if (event->kind == Event::Kind::Inlined && !use)
      use = event->related;
    // An instruction's operand starts as a copy of a node in its pattern, whose past this is.
    else if (event->kind == Event::Kind::Written)
      history = event->earlier;
    else if (event->kind == Event::Kind::Narrowed && event->slot.result == result)
      narrowings.push_back({event, history, result, use, false, event->before, event->after});
  }
  return narrowings;
}

const TypeConstraint &constraintOf(const Cause &cause) {
  return cause.owner->symbol->as<OperatorSymbol>().profile.constraints[cause.index];
}

const InstructionOperand &operandOf(const Cause &cause) {
  const Instruction &instruction = *cause.owner->symbol->as<InstructionSymbol>().instruction;
  return instruction.operandList->operands[cause.index];
}

TypeRule ruleOf(const Cause &cause) {
  switch (cause.kind) {
  case Kind::Profile:
    return constraintOf(cause).rule;
  case Kind::Literal:
    return TypeRule::Integer;
  case Kind::ArbitraryChoice:
    return TypeRule::Lowest;
  default:
    return TypeRule::Agree;
  }
}

llvm::ArrayRef<ValueTypeId> listedTypes(const TypeSets &typeSets, TypeSet set, Mode mode) {
  const ModalTypes &entries = typeSets.entries(set);
  if (!entries.hasDefault() && !entries.find(mode))
    return {};
  return entries.in(mode);
}

bool admits(const ValueTypes &valueTypes, llvm::ArrayRef<ValueTypeId> types, ValueTypeId type) {
  return llvm::any_of(types, [&](ValueTypeId held) {
    return held == type || (valueTypes[held].wildcard != Wildcard::None &&
                            standsFor(valueTypes[held].wildcard, valueTypes[type]));
  });
}

Derivation::Derivation(PatternContext &context, const Event *history, uint32_t result,
                       ModeMask modes)
    : context_(context), modes_(modes) {
  TypeList ordinary;
  for (auto [id, type] : llvm::enumerate(context.target.valueTypes().all()))
    if (type.isOrdinary || context.rules.isLegal(id))
      ordinary.push_back(id);
  everything_ = context.typeSets.uniform(std::move(ordinary));

  std::vector<Narrowing> gathered;
  llvm::DenseSet<const Event *> seen;
  auto gather = [&](const Event *from, uint32_t wanted, const Event *use) {
    if (const Event *latest = latestNarrowing(from, wanted); latest && !seen.contains(latest))
      for (const Narrowing &narrowing : narrowingsOf(from, wanted, use))
        if (seen.insert(narrowing.event).second)
          gathered.push_back(narrowing);
  };
  gather(history, result, nullptr);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows while it is read.
  for (size_t next = 0; next < gathered.size(); ++next)
    gather(gathered[next].event->related, gathered[next].cause().other.result, gathered[next].use);
  llvm::sort(gathered, [](const Narrowing &left, const Narrowing &right) {
    return left.event->time < right.event->time;
  });
  link(gathered);
}

void Derivation::link(llvm::ArrayRef<Narrowing> gathered) {
  llvm::DenseMap<const Event *, uint32_t> positions;
  for (const Narrowing &narrowing : gathered) {
    const Cause &cause = narrowing.cause();
    auto input = [&](const Event *history, const Event *holder,
                     uint32_t result) -> std::optional<uint32_t> {
      if (const Event *latest = latestNarrowing(history, result))
        return positions.lookup(latest);
      if (!startsFromLegalTypes(cause))
        return std::nullopt;
      return add({narrowing.event, holder, result, narrowing.use, true, {}, context_.rules.legal()},
                 {});
    };
    Inputs inputs;
    if (cause.kind != Kind::MatcherTest)
      inputs.own = input(narrowing.event->earlier, narrowing.holder, narrowing.result);
    if (const Event *related = narrowing.event->related)
      inputs.other = input(related, related, cause.other.result);
    positions[narrowing.event] = add(narrowing, inputs);
  }
  replayed_.resize(narrowings_.size());
}

uint32_t Derivation::add(const Narrowing &narrowing, Inputs inputs) {
  narrowings_.push_back(narrowing);
  inputs_.push_back(inputs);
  return narrowings_.size() - 1;
}

std::optional<TypeSet> Derivation::replay(const Subset &subset) {
  work_ += narrowings_.size();
  auto valueOf = [&](std::optional<uint32_t> input) {
    return input ? replayed_[*input] : TypeSet();
  };
  for (auto [index, inputs] : llvm::enumerate(inputs_)) {
    std::optional<TypeSet> types = valueOf(inputs.own);
    if (subset[index])
      types = apply(index, *types, valueOf(inputs.other));
    if (!types)
      return std::nullopt;
    replayed_[index] = *types;
  }
  return replayed_.empty() ? TypeSet() : replayed_.back();
}

std::optional<TypeSet> Derivation::apply(uint32_t index, TypeSet own, TypeSet other) {
  const Narrowing &narrowing = narrowings_[index];
  auto isAsRecorded = [&](std::optional<uint32_t> input, TypeSet types) {
    return !input || narrowings_[*input].after == types;
  };
  if (isAsRecorded(inputs_[index].own, own) && isAsRecorded(inputs_[index].other, other))
    return narrowing.after;

  const Cause &cause = narrowing.cause();
  TypeRule rule = ruleOf(cause);
  // A choice is explained only by the very types that it was among.
  if (rule == TypeRule::Lowest && !covers(narrowing.before, own))
    return std::nullopt;
  TypeSet types;
  if (rule == TypeRule::Agree)
    types = context_.rules.agree(own, cause.other.node ? other : cause.given);
  else
    types = applyProfile(cause, own.isUnknown() ? everything_ : own,
                         other.isUnknown() ? everything_ : other);
  return covers(types, narrowing.after) ? std::optional(types) : std::nullopt;
}

TypeSet Derivation::applyProfile(const Cause &cause, TypeSet own, TypeSet other) {
  TypeRule rule = ruleOf(cause);
  if (cause.kind != Kind::Profile || constraintOf(cause).shape == TypeConstraint::Shape::Alone)
    return context_.rules.apply(rule, own).first;
  bool isFirst = cause.part == 0;
  TypeSet partner = cause.other.node ? other : cause.given;
  TypeRules::Outcome outcome =
      isFirst ? context_.rules.apply(rule, own, partner) : context_.rules.apply(rule, partner, own);
  if (outcome.isIncomparable || (!cause.other.node && outcome.first.isImpossible()))
    return context_.typeSets.uniform({});
  return isFirst ? outcome.first : outcome.second;
}

bool Derivation::covers(TypeSet replayed, TypeSet recorded) {
  if (replayed.isUnknown() || recorded.isUnknown())
    return replayed.isUnknown();
  auto [known, isNew] = coverings_.try_emplace({replayed.index(), recorded.index()}, true);
  const ValueTypes &valueTypes = context_.target.valueTypes();
  for (ModeMask rest = isNew ? modes_ : 0; rest != 0; rest &= rest - 1) {
    Mode mode = llvm::countr_zero(rest);
    llvm::ArrayRef<ValueTypeId> held = listedTypes(context_.typeSets, replayed, mode);
    for (ValueTypeId type : listedTypes(context_.typeSets, recorded, mode))
      known->second &= admits(valueTypes, held, type) || llvm::any_of(held, [&](ValueTypeId each) {
                         return admits(valueTypes, type, each);
                       });
  }
  return known->second;
}

/// The latest are tried first, since dropping one also drops all that only it drew on.
bool Derivation::dropOnce(Subset &subset, Goal goal, bool onlyLegalStarts) {
  bool hasDropped = false;
  Subset isRead(subset.size());
  isRead.back() = true;
  for (size_t index = subset.size(); index-- != 0;) {
    bool wasKept = subset[index];
    if (!isRead[index]) {
      subset[index] = false;
    } else {
      if (wasKept && work_ < mostWork && (!onlyLegalStarts || narrowings_[index].isLegalStart)) {
        subset[index] = false;
        std::optional<TypeSet> types = replay(subset);
        subset[index] = !types || !goal(*types);
      }
      auto [own, other] = inputs_[index];
      if (own)
        isRead[*own] = true;
      if (other && subset[index])
        isRead[*other] = true;
    }
    hasDropped |= wasKept && !subset[index];
  }
  return hasDropped;
}

Derivation::Subset Derivation::reduce(Goal goal) {
  Subset subset(narrowings_.size(), true);
  if (subset.empty())
    return subset;
  // Text that someone wrote is a better reason than the lack of other legal types.
  dropOnce(subset, goal, true);
  while (dropOnce(subset, goal, false)) {
  }
  return subset;
}

std::vector<Narrowing> Derivation::chainTo(Goal goal) {
  Subset subset = reduce(goal);
  replay(subset);
  std::vector<Narrowing> chain;
  for (auto [index, inputs] : llvm::enumerate(inputs_)) {
    Narrowing narrowing = narrowings_[index];
    narrowing.before = inputs.own ? replayed_[*inputs.own] : TypeSet();
    narrowing.after = replayed_[index];
    if (subset[index] && !isHandOn(narrowing))
      chain.push_back(narrowing);
  }
  return chain;
}

} // namespace tdlens
