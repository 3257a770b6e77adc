#include "core/records/substitution.h"

#include "core/records/folding.h"
#include "core/syntax/tree.h"

namespace tdlens {
namespace {

/// Marks a variable whose value is being worked out, and which therefore stays as it is meanwhile.
Value underway() { return Value::fromRaw(Value::awaitsAnything); }

uint32_t groupsOf(llvm::ArrayRef<Binding> bindings, Setting setting) {
  // Even with no bindings it takes one group, to reach the values that change at any visit.
  uint32_t groups = setting.final ? variable_groups::fields : variable_groups::none;
  for (const Binding &binding : bindings)
    groups |= binding.groups;
  return groups;
}

/// Says why an arm was evaluated that its author did not expect to be. The last of `operands` is
/// the one that failed.
void explainFailureInArm(Evaluator &evaluator, Value operation, llvm::ArrayRef<Value> operands) {
  const syntax::Expr *site = ValueTable::extrasOf(operation).site;
  if (!site || site->kind != syntax::ExprKind::Operation)
    return;
  if (operation.isOperation(Op::If)) {
    if (Diagnostic *failure = evaluator.failureToExplain(Code::LimitReached)) {
      failure->note((*site)[0].span, "this condition is not known yet, so both arms are evaluated");
      evaluator.noteAwaitedField(*failure, operands[0], site);
    }
  } else if (operation.isOperation(Op::Cond)) {
    for (size_t arm = 0; arm + 2 < operands.size(); arm += 2) {
      if (operands[arm].asInteger().value_or(0) == 0)
        continue;
      for (Code code : {Code::BadOperand, Code::LimitReached})
        if (Diagnostic *failure = evaluator.failureToExplain(code))
          failure->message += "; an earlier condition holds, but `!cond` evaluates every arm, "
                              "where `!if` would not";
    }
  }
}

} // namespace

/// Another substitution, as it applies inside an operator's body or an instance's arguments.
class Substitution::Nested final : public Substitution {
public:
  Nested(Substitution &outer, Setting setting, llvm::ArrayRef<Value> hidden)
      : Substitution(outer.evaluator_, setting, outer.groups_), outer_(outer), hidden_(hidden) {}

private:
  Value lookUp(Value variable) override {
    return llvm::is_contained(hidden_, variable[0]) ? Value() : outer_.lookUp(variable);
  }
  bool mayBind(Value name) const override { return outer_.mayBind(name); }

  Substitution &outer_;
  llvm::ArrayRef<Value> hidden_;
};

Substitution::Substitution(Evaluator &evaluator, Setting setting, uint32_t groups)
    : evaluator_(evaluator), setting_(setting), groups_(groups),
      awaited_(((groups & variable_groups::fields) != 0 ? Value::awaitsRecord : 0) |
               (groups != variable_groups::fields ? Value::awaitsArguments : 0)) {
  forget();
}

void Substitution::applyToFields(Layout layout, llvm::MutableArrayRef<Value> values) {
  evaluator_.spend(values.size() / 16);
  for (Value &value : values) {
    if ((value.awaited() & awaited_) == 0)
      continue;
    Value result = visit(value);
    if (result == value)
      continue;
    const Field &field = layout[&value - values.data()];
    if (Value fitted = evaluator_.fit(result, field.type))
      value = fitted;
    else
      evaluator_.fail(Code::WrongType, {},
                      "field `" + field.name.string() + "` is " + quoted(field.type) +
                          ", but its value comes to " + quoted(result));
  }
}

void Substitution::applyToChecks(llvm::MutableArrayRef<Check> checks) {
  for (Check &check : checks) {
    check.condition = apply(check.condition);
    check.message = apply(check.message);
  }
}

Value Substitution::visit(Value value) {
  ValueNode::Pending &pending = value.node().pending;
  if ((pending.variables & groups_) == 0)
    return value;
  if (pending.visitor == stamp_)
    return Value::fromRaw(pending.result);

  Evaluator::Descent descent(evaluator_);
  if (evaluator_.failed())
    return value;
  Value result = rebuild(value);
  if (!evaluator_.failed()) {
    pending.visitor = stamp_;
    pending.result = result.raw();
  }
  return result;
}

Value Substitution::rebuild(Value value) {
  switch (value.kind()) {
  case ValueKind::Variable:
  case ValueKind::AnonymousName: {
    Value bound = lookUp(value);
    if (!bound)
      bound = value;
    return setting_.final && bound.is(ValueKind::AnonymousName) ? bound[0] : bound;
  }
  case ValueKind::Bits:
    return rebuildBits(value);
  case ValueKind::BitOf: {
    Value whole = apply(value[0]);
    return whole == value[0] ? value : evaluator_.bitAt(whole, value[1].node().number);
  }
  case ValueKind::FieldOf: {
    Value record = apply(value[0]);
    if (record == value[0])
      return value;
    return evaluator_.fieldOf(record, value[1], value.type(), ValueTable::extrasOf(value).site,
                              setting_);
  }
  case ValueKind::Instance:
    return rebuildInstance(value);
  case ValueKind::Operation:
    return rebuildOperation(value);
  default:
    return rebuildContainer(value);
  }
}

Value Substitution::rebuildBits(Value value) {
  llvm::SmallVector<Value, 128> bits(value.elements());
  bool changed = false;
  for (Value &bit : bits) {
    if ((bit.awaited() & awaited_) == 0)
      continue;
    Value result;
    if (bit.kind() == ValueKind::BitOf) {
      Value whole = apply(bit[0]);
      result = whole == bit[0] ? bit : evaluator_.bitAt(whole, bit[1].node().number);
    } else {
      result = evaluator_.bitAt(visit(bit), 0);
    }
    if (result != bit && !(keepsUnsetBits_ && result == evaluator_.values.unset())) {
      bit = result;
      changed = true;
    }
  }
  return changed ? evaluator_.checked(evaluator_.values.bits(bits)) : value;
}

Value Substitution::rebuildContainer(Value container) {
  llvm::SmallVector<Value, 24> parts(container.elements());
  bool isDag = container.kind() == ValueKind::Dag;
  // A dag's operator comes after its arguments.
  for (Value &part : llvm::drop_begin(parts, isDag ? 1 : 0))
    part = apply(part);
  if (isDag)
    parts[0] = apply(parts[0]);
  if (container.elements().equals(parts))
    return container;
  return evaluator_.checked(
      evaluator_.values.compound(container.kind(), {}, container.type(), parts));
}

Value Substitution::rebuildInstance(Value instance) {
  llvm::SmallVector<Value, 16> arguments(instance.elements());
  auto applyToArguments = [&](Substitution &substitution) {
    for (Value &argument : arguments)
      argument = substitution.apply(argument);
  };
  if (setting_.final) {
    // A lookup among the arguments gets its last chance in the record that they make.
    Nested nested(*this, {setting_.inRecord, false, setting_.self}, {});
    applyToArguments(nested);
  } else {
    applyToArguments(*this);
  }
  if (instance.elements().equals(arguments))
    return instance;
  return evaluator_.instance(instance.type(), arguments, ValueTable::extrasOf(instance).site);
}

Value Substitution::rebuildOperation(Value operation) {
  Op op = operation.node().op;
  llvm::ArrayRef<Value> before = operation.elements();
  Value first = apply(before[0]);
  if (op == Op::If || op == Op::And || op == Op::Or) {
    if (std::optional<int64_t> number = first.asInteger()) {
      if (op == Op::If)
        return apply(before[*number != 0 ? 1 : 2]);
      if (*number == (op == Op::And ? 0 : -1))
        return evaluator_.values.integer(*number);
    }
  }

  llvm::SmallVector<Value, 8> operands{first};
  llvm::ArrayRef<Value> iterators = iteratorsOf(operation);
  for (const Value &operand : before.drop_front()) {
    bool isBody = !iterators.empty() && &operand == &before.back();
    operands.push_back(isBody ? applyToBody(operand, iterators) : apply(operand));
    if (evaluator_.failed()) [[unlikely]] {
      explainFailureInArm(evaluator_, operation, operands);
      return operation;
    }
  }
  bool lastChance = setting_.final && (op == Op::Cast || op == Op::Exists || op == Op::Instances);
  if (!lastChance && before.equals(operands))
    return operation;
  return evaluator_.operation(op, operation.type(), operands, ValueTable::extrasOf(operation).site,
                              setting_);
}

Value Substitution::applyToBody(Value body, llvm::ArrayRef<Value> iterators) {
  if (llvm::none_of(iterators, [&](Value name) { return mayBind(name); }))
    return apply(body);
  return Nested(*this, setting_, iterators).apply(body);
}

ArgumentSubstitution::ArgumentSubstitution(Evaluator &evaluator, llvm::ArrayRef<Binding> bindings,
                                           Setting setting)
    : Substitution(evaluator, setting, groupsOf(bindings, setting)), bindings_(bindings),
      resolved_(bindings.size()) {}

void ArgumentSubstitution::restart() {
  llvm::fill(resolved_, Value());
  forget();
}

bool ArgumentSubstitution::mayBind(Value name) const {
  return llvm::any_of(bindings_, [&](const Binding &binding) { return binding.name == name; });
}

Value ArgumentSubstitution::lookUp(Value variable) {
  Value name = variable[0];
  size_t index = bindings_.size();
  do {
    if (index-- == 0)
      return {};
  } while (bindings_[index].name != name);

  if (resolved_[index] == underway()) {
    ++cyclesMet_;
    return {};
  }
  if (resolved_[index])
    return resolved_[index];
  Value value = bindings_[index].value;
  if (value.awaited() == 0 || resolving_ + 1 == bindings_.size())
    return value;

  uint32_t cyclesBefore = cyclesMet_;
  resolved_[index] = underway();
  ++resolving_;
  resolved_[index] = apply(value);
  --resolving_;
  if (cyclesMet_ != cyclesBefore)
    forget();
  return resolved_[index];
}

FieldSubstitution::FieldSubstitution(Evaluator &evaluator, const Record &record,
                                     Value anonymousName, Value newName)
    : Substitution(evaluator, {true, true, &record}, variable_groups::fields), record_(record),
      anonymousName_(anonymousName), newName_(newName) {
  keepsUnsetBits_ = true;
}

Value FieldSubstitution::lookUp(Value variable) {
  if (variable.kind() == ValueKind::AnonymousName)
    return variable == anonymousName_ ? newName_ : Value();
  std::optional<uint32_t> slot = record_.layout().slotOf(variable[0]);
  if (!slot)
    return {};

  if (!resolved_.empty() && resolved_[*slot]) {
    if (resolved_[*slot] != underway())
      return resolved_[*slot];
    ++cyclesMet_;
    return {};
  }
  Value value = record_.values()[*slot];
  if (value.awaited() == 0)
    return value == evaluator_.values.unset() ? Value() : value;

  resolved_.resize(record_.layout().size);
  uint32_t cyclesBefore = cyclesMet_;
  resolved_[*slot] = underway();
  resolved_[*slot] = apply(value);
  if (cyclesMet_ != cyclesBefore)
    forget();
  return resolved_[*slot];
}

} // namespace tdlens
