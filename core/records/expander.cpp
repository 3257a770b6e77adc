#include "core/records/expander.h"

#include "core/records/record_finisher.h"
#include "core/syntax/tree.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tdlens {
namespace {

constexpr uint64_t workPerTurn = 16;
constexpr uint64_t mostTurns = limits::evaluationWork / workPerTurn;

/// The turns that a loop over `list` is sure to take, with those of the loops inside it.
uint64_t leastTurns(const Loop &loop, Value list) {
  if (!list.is(ValueKind::List) || loop.entries.empty())
    return 0;
  uint64_t each = loop.variable ? 1 : 0;
  for (const Entry &entry : loop.entries)
    if (const auto *inner = std::get_if<std::unique_ptr<Loop>>(&entry))
      each = llvm::SaturatingAdd(each, leastTurns(**inner, (*inner)->list));
  return llvm::SaturatingMultiply<uint64_t>(each, list.elements().size());
}

} // namespace

void markBroken(RecordTable &records, Value name, bool isPrefix) {
  for (; name.isOperation(Op::StrConcat); name = name[0])
    isPrefix = true;
  if (name.is(ValueKind::String))
    records.markBroken(name.string(), isPrefix);
}

bool Expander::recover() {
  bool failed = evaluator_.recover();
  damaged_ |= failed;
  return failed;
}

void Expander::expand(const Multiclass &multiclass, llvm::ArrayRef<Value> arguments,
                      const Expansion &expansion, Sink sink) {
  bindings_.assign({Binding::ofVariable(multiclass.nameVariable, expansion.value)});
  bindParameters(multiclass, arguments, bindings_);
  expansion_ = evaluator_.records.store.make<Expansion>(expansion);
  damaged_ |= multiclass.damaged;
  expand(multiclass.entries, true, sink);
}

void Expander::expand(llvm::ArrayRef<Entry> entries, bool direct, Sink sink) {
  // The records share one substitution, and so the work on whatever their values share. Loops
  // inside push bindings of their own, so it needs a copy of these.
  llvm::SmallVector<Binding, 16> bindings(bindings_);
  ArgumentSubstitution substitution(evaluator_, bindings, {.inRecord = true});
  uint32_t openLookups = evaluator_.openLookups;
  for (const Entry &entry : entries) {
    if (evaluator_.exhausted())
      return;
    if (std::exchange(openLookups, evaluator_.openLookups) != evaluator_.openLookups)
      substitution.restart();

    if (const auto *draft = std::get_if<Draft>(&entry)) {
      Draft expanded = copy(*draft, substitution, direct);
      if (!recover()) {
        sink(std::move(expanded));
      } else {
        markBroken(evaluator_.records, expanded.name);
        evaluator_.records.markLost(*draft->statement);
        substitution.restart();
      }
    } else if (const auto *check = std::get_if<Check>(&entry)) {
      Check expanded = *check;
      History history{expansion_, nullptr, direct};
      Evaluator::Task task(evaluator_, check->span, &history);
      ArgumentSubstitution(evaluator_, bindings, {}).applyToChecks(expanded);
      if (!recover())
        sink(expanded);
    } else {
      expand(*std::get<std::unique_ptr<Loop>>(entry), sink);
    }
  }
}

Draft Expander::copy(const Draft &draft, ArgumentSubstitution &substitution, bool direct) {
  Store &store = evaluator_.records.store;
  Draft result = draft;
  if (expansion_)
    result.history = store.make<History>(expansion_, draft.history, direct);
  store.charge(sizeof(Entry) + (draft.values.size() * sizeof(Value)));
  evaluator_.spend(16 + draft.checks.size());

  Evaluator::Task task(evaluator_, draft.statement->nameSpan, result.history);
  if (++draftCount_ > limits::recordCount)
    evaluator_.exhaust("this expands to more than " + llvm::Twine(limits::recordCount) +
                       " records");
  result.name = substitution.apply(draft.name);
  substitution.applyToFields(result.layout, result.values);
  substitution.applyToChecks(result.checks);
  return result;
}

Value Expander::listOf(const Loop &loop) {
  History history{expansion_, nullptr, false};
  const syntax::Statement &statement = *loop.statement;
  Evaluator::Task task(evaluator_, statement.value ? statement.value->span : statement.nameSpan,
                       &history);
  Value list = ArgumentSubstitution(evaluator_, bindings_, {}).apply(loop.list);
  if (!final_)
    return list;

  // How many records there are cannot wait, though what is in them still can.
  if (list.isOperation(Op::If)) {
    Value condition = ArgumentSubstitution(evaluator_, bindings_, {.final = true}).apply(list[0]);
    if (std::optional<int64_t> number = condition.asInteger())
      list = list[*number != 0 ? 1 : 2];
  }
  if (list.isOperation(Op::If) && !loop.variable)
    evaluator_.fail(Code::Unresolved, {}, "this condition has no final value: " + quoted(list[0]));
  else if (!list.is(ValueKind::List))
    evaluator_.fail(Code::Unresolved, {}, "this list has no final value: " + quoted(list));
  return list;
}

void Expander::expand(const Loop &loop, Sink sink) {
  Evaluator::Descent descent(evaluator_);
  Value list = listOf(loop);
  // Finding out by running them would take seconds, and end the reading of the file.
  if (!evaluator_.failed() && leastTurns(loop, list) > mostTurns)
    evaluator_.fail(Code::LimitReached, loop.statement->nameSpan,
                    "these loops multiply to more than " + llvm::Twine(mostTurns) + " turns");
  if (recover())
    return;
  if (!list.is(ValueKind::List)) {
    auto open = std::make_unique<Loop>(Loop{loop.statement, loop.variable, list, {}});
    evaluator_.records.store.charge(sizeof(Entry) + sizeof(Loop));
    expand(loop.entries, false, [&](Entry &&entry) { open->entries.push_back(std::move(entry)); });
    sink(std::move(open));
    return;
  }

  for (auto [turn, element] : llvm::enumerate(list.elements())) {
    if (evaluator_.exhausted() || loop.entries.empty())
      return;
    if (!loop.variable) {
      expand(loop.entries, false, sink);
      continue;
    }
    evaluator_.spend(workPerTurn);
    llvm::SaveAndRestore<const Expansion *> inTurn(
        expansion_, evaluator_.records.store.make<Expansion>(
                        loop.statement, nullptr, element, static_cast<uint32_t>(turn), expansion_));
    bindings_.push_back(Binding::ofIterator(loop.variable[0], element));
    expand(loop.entries, false, sink);
    bindings_.pop_back();
  }
}

} // namespace tdlens
