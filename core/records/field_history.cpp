#include "core/records/field_history.h"

#include "core/records/draft_editor.h"
#include "core/records/lowering.h"
#include "core/records/tracer.h"

#include "llvm/ADT/BitVector.h"

namespace tdlens {
namespace {

using syntax::Expr;
using syntax::ExprKind;
using syntax::Statement;
using syntax::StatementKind;

constexpr size_t mostIngredients = 12;

/// Carries out the setters of one field again, each on a blank field of its own.
class Replay {
public:
  Replay(RecordTable &records, Subject subject, const Field &field)
      : records_(records), closures_(records), subject_(subject), field_(field) {
    blank_.layout = records.layouts.extend({}, field);
    blank_.values = {closures_.evaluator().fit(records.values.unset(), field.type)};
  }

  std::vector<FieldChange> run() {
    llvm::SmallVector<BoundSetter> setters;
    closures_.forEachSetter(subject_, field_.name, [&](const BoundSetter &setter) {
      setters.push_back(setter);
      return Closures::Next::GoOn;
    });
    std::vector<FieldChange> changes;
    Value current = blank_.values[0];
    for (const BoundSetter &setter : llvm::reverse(setters))
      current = changes.emplace_back(apply(setter, current)).outcome;
    markOverridden(changes);
    return changes;
  }

private:
  /// Highest first, as written. None means the whole field.
  Indices bitsOf(const Statement &item) {
    return indicesIn(closures_.evaluator(), item.ranges, [&](const Expr &end) {
      return static_cast<uint32_t>(records_.meaningOf(end).value.asInteger().value_or(0));
    });
  }

  /// What a blank field becomes. Bits are spelled out before their variables are bound, which is
  /// how an encoding comes to name its operands.
  Value written(const BoundSetter &setter, const Indices &bits) {
    const Expr *expr = setter.item->value;
    if (!expr)
      return blank_.values[0];
    Value meaning = records_.meaningOf(*expr).value;
    if (!meaning)
      return {};
    Evaluator &evaluator = closures_.evaluator();
    Draft draft = blank_;
    DraftEditor(evaluator, draft).assign({setter.item, field_.name, bits, meaning});
    Value value = closures_.evaluate(draft.values[0], setter.owner.frame, subject_.asRecord());
    return value ? evaluator.fit(value, field_.type) : value;
  }

  FieldChange apply(const BoundSetter &setter, Value before) {
    Indices bits = bitsOf(*setter.item);
    FieldChange change;
    change.item = setter.item;
    change.owner = setter.owner.statement;
    change.given = change.outcome = written(setter, bits);
    if (!bits.empty() && change.given.is(ValueKind::Bits)) {
      llvm::SmallVector<Value, 32> given;
      llvm::SmallVector<Value, 32> whole((before ? before : blank_.values[0]).elements());
      for (uint32_t index : llvm::reverse(bits))
        given.push_back(whole[index] = change.outcome[index]);
      change.given = records_.values.bits(given);
      change.outcome = records_.values.bits(whole);
    }

    Closure closure{setter.item->value, setter.owner.frame, subject_.asRecord()};
    auto [trail, end] = trace(closures_, closure);
    change.trail = std::move(trail);
    // The trail itself tells the story of a bare name.
    for (Closure computation : {closure, end})
      if (computation.expr && computation.expr->kind != ExprKind::Name)
        gatherIngredients(computation, change.ingredients);
    return change;
  }

  void gatherIngredients(Closure closure, std::vector<Ingredient> &found) {
    for (size_t index = 0; index < closure.expr->operands.size(); ++index)
      gatherIngredients(closure[index], found);
    auto [meaning, binder] = records_.meaningOf(*closure.expr);
    if (closure.expr->kind != ExprKind::Name || !(binder || meaning.is(ValueKind::Variable)) ||
        found.size() == mostIngredients)
      return;
    Value value = closures_.evaluate(closure);
    auto isSame = [&](const Ingredient &other) {
      return other.name == closure.expr->text && other.value == value;
    };
    // An operator's own variable has no one value.
    if (!value || (value == meaning && !binder) || llvm::any_of(found, isSame))
      return;
    found.push_back({closure.expr->text, value, trace(closures_, closure).trail.back()});
  }

  void markOverridden(llvm::MutableArrayRef<FieldChange> changes) {
    llvm::BitVector settled(std::max(field_.type->width, 1U));
    for (FieldChange &change : llvm::reverse(changes)) {
      size_t settledBefore = settled.count();
      if (change.item->ranges.empty())
        settled.set();
      for (uint32_t index : bitsOf(*change.item))
        if (index < settled.size())
          settled.set(index);
      change.isOverridden = settled.count() == settledBefore;
    }
  }

  RecordTable &records_;
  Closures closures_;
  Subject subject_;
  Field field_;
  Draft blank_;
};

} // namespace

std::vector<FieldChange> historyOf(RecordTable &records, Subject subject, Value field) {
  std::optional<uint32_t> slot = subject.layout().slotOf(field);
  if (!slot)
    return {};
  Field declared = subject.layout()[*slot];
  return Replay(records, subject, declared).run();
}

const Statement *findDeclaration(const Statement *statement, llvm::ArrayRef<const Class *> parents,
                                 Value field) {
  while (true) {
    const auto *parent = llvm::find_if(
        parents, [&](const Class *each) { return each->body.layout.slotOf(field).has_value(); });
    if (parent == parents.end())
      break;
    statement = (*parent)->statement;
    parents = (*parent)->body.lineage->parents;
  }
  if (statement && field)
    for (const Statement *item : statement->body)
      if (item->kind == StatementKind::Declaration && item->name == field.string())
        return item;
  return nullptr;
}

} // namespace tdlens
