#include "core/records/draft_editor.h"

#include "core/records/record_finisher.h"

#include "llvm/ADT/SmallBitVector.h"

namespace tdlens {

void DraftEditor::inherit(const Class &parent, llvm::ArrayRef<Value> arguments, Value name,
                          const syntax::Expr &reference) {
  if (evaluator_.failed() || !mayInherit(parent, reference))
    return;
  Evaluator::Task task(evaluator_, reference.span, draft_.history);
  addFields(parent.body, reference.span);
  llvm::append_range(draft_.checks, parent.body.checks);
  evaluator_.spend(draft_.checks.size());

  llvm::SmallVector<Binding, 16> bindings{Binding::ofVariable(parent.nameVariable, name)};
  bindParameters(parent, arguments, bindings);
  ArgumentSubstitution substitution(evaluator_, bindings, {.inRecord = true});
  draft_.name = substitution.apply(draft_.name);
  substitution.applyToFields(draft_.layout, draft_.values);
  substitution.applyToChecks(draft_.checks);
  draft_.lineage = evaluator_.types.withParent(draft_.lineage, &parent);
}

bool DraftEditor::mayInherit(const Class &parent, const syntax::Expr &reference) {
  uint32_t count = parent.superclassCount + 1;
  for (const Class *earlier : draft_.lineage->parents)
    count += earlier->superclassCount + 1;

  if (draft_.lineage->type->derivesFrom(parent))
    evaluator_.fail(Code::BadInheritance, reference.span,
                    "`" + reference.text + "` is already inherited through an earlier parent");
  else if (draft_.statement->kind == syntax::StatementKind::Class &&
           llvm::any_of(parent.ancestors,
                        [&](const Class *each) { return &each->body == &draft_; }))
    evaluator_.fail(Code::BadInheritance, reference.span, "a class cannot inherit from itself");
  else if (count > limits::superclassCount)
    evaluator_.fail(Code::LimitReached, reference.span,
                    "this makes more than " + llvm::Twine(limits::superclassCount) +
                        " superclasses");
  return !evaluator_.failed();
}

void DraftEditor::addFields(const Draft &parent, Span span) {
  if (draft_.layout.size == 0) {
    draft_.layout = parent.layout;
    draft_.values = parent.values;
    return;
  }
  uint32_t ownCount = draft_.layout.size;
  Layouts::Merge merge = evaluator_.records.layouts.merge(draft_.layout, parent.layout);
  draft_.layout = merge.layout;
  draft_.values.resize(merge.layout.size);
  for (auto [index, slot] : llvm::enumerate(merge.slots)) {
    if (slot >= ownCount || parent.layout[index].type == draft_.layout[slot].type)
      draft_.values[slot] = parent.values[index];
    else
      redeclare(slot, parent.layout[index], parent.values[index], span);
  }
}

void DraftEditor::redeclare(uint32_t slot, const Field &field, Value value, Span span) {
  const Type *type = draft_.layout[slot].type;
  if (Value fitted = evaluator_.fit(value, type))
    draft_.values[slot] = fitted;
  else
    evaluator_.fail(Code::WrongType, span,
                    "field `" + field.name.string() + "` is " + quoted(field.type) +
                        " here, but was already declared as " + quoted(type));
}

void DraftEditor::declare(const Field &field, Span span) {
  Value unset = evaluator_.fit(evaluator_.values.unset(), field.type);
  if (auto slot = draft_.layout.slotOf(field.name)) {
    redeclare(*slot, field, unset, span);
    return;
  }
  draft_.layout = evaluator_.records.layouts.extend(draft_.layout, field);
  draft_.values.push_back(unset);
}

void DraftEditor::assign(const Assignment &assignment) {
  if (evaluator_.failed())
    return;
  const syntax::Statement &statement = *assignment.statement;
  std::optional<uint32_t> slot = draft_.layout.slotOf(assignment.name);
  if (!slot) {
    evaluator_.failOnName(Code::UnknownField, statement.nameSpan, statement.name,
                          "there is no field `" + statement.name + "` to set",
                          [&](NearestName &nearest) { nearest.consider(draft_.layout); });
    return;
  }

  Value value = assignment.value;
  if (!assignment.bits.empty())
    value = replaceBits(draft_.values[*slot], assignment);
  else if (value.is(ValueKind::Variable) && value[0] == assignment.name)
    evaluator_.fail(Code::SelfReference, statement.value->span,
                    "field `" + statement.name + "` is set to itself");

  const Type *type = draft_.layout[*slot].type;
  if (Value fitted = evaluator_.fit(value, type, statement.value))
    draft_.values[*slot] = fitted;
  else
    evaluator_.fail(Code::WrongType, statement.value->span,
                    "field `" + statement.name + "` is " + quoted(type) + ", given " +
                        quoted(value.type()));
}

Value DraftEditor::replaceBits(Value bits, const Assignment &assignment) {
  const syntax::Statement &statement = *assignment.statement;
  auto reject = [&](Code code, Span span, const llvm::Twine &message) {
    evaluator_.fail(code, span, message);
    return bits;
  };
  if (!bits.is(ValueKind::Bits))
    return reject(Code::WrongType, statement.nameSpan,
                  "field `" + statement.name + "` is not `bits`, so it has no bits to set");
  const Type *type = evaluator_.types.bits(assignment.bits.size());
  Value source = evaluator_.cast(assignment.value, type, statement.value);
  if (!source)
    return reject(Code::WrongType, statement.value->span,
                  "this range needs " + quoted(type) + ", given " +
                      quoted(assignment.value.type()));

  Span ranges = statement.ranges.front()->span.through(statement.ranges.back()->span);
  llvm::SmallVector<Value, 128> result(bits.elements());
  llvm::SmallBitVector replaced(result.size());
  for (auto [index, target] : llvm::enumerate(llvm::reverse(assignment.bits))) {
    if (target >= result.size())
      return reject(Code::BadRange, ranges,
                    "there is no bit " + llvm::Twine(target) + " in " + quoted(bits.type()));
    if (replaced.test(target))
      return reject(Code::BadRange, ranges, "bit " + llvm::Twine(target) + " is set twice");
    replaced.set(target);
    result[target] = evaluator_.bitAt(source, index);
  }
  return evaluator_.checked(evaluator_.values.bits(result));
}

} // namespace tdlens
