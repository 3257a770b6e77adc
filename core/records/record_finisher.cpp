#include "core/records/record_finisher.h"

#include "core/syntax/tree.h"

namespace tdlens {
namespace {

/// An encoding's bits may go on naming the operands that will fill them.
bool isResolved(Value value, Layout layout) {
  if (!value.is(ValueKind::Bits))
    return value.isConcrete();
  return llvm::all_of(value.elements(), [&](Value bit) {
    if (bit.awaited() == 0 || bit.isConcrete() || bit.is(ValueKind::Variable))
      return true;
    return bit.is(ValueKind::BitOf) && bit[0].is(ValueKind::Variable) && layout.slotOf(bit[0][0]);
  });
}

/// The innermost part that could not be evaluated, and the nearest expression that wrote it.
std::pair<Value, const syntax::Expr *> findStuckPart(Value value) {
  const syntax::Expr *site = nullptr;
  while (true) {
    if (ValueTable::hasExtras(value.kind()) && ValueTable::extrasOf(value).site)
      site = ValueTable::extrasOf(value).site;
    const auto *inner =
        llvm::find_if(value.elements(), [](Value part) { return part && !part.isConcrete(); });
    if (inner == value.elements().end())
      return {value, site};
    value = *inner;
  }
}

std::string explainStuck(Value part, Layout layout) {
  if (part.isOperation(Op::Cast) && part[0].is(ValueKind::Int))
    return quoted(part[0]) + " does not fit in " + quoted(part.type());
  if (part.isOperation(Op::Element) && part[0].is(ValueKind::List))
    return quoted(part[0]) + " has no element " + quoted(part[1]);
  if (part.is(ValueKind::Variable) && layout.slotOf(part[0]))
    return quoted(part) + " is unset, or depends on itself";
  return quoted(part) + " cannot be evaluated";
}

} // namespace

void bindParameters(const Template &owner, llvm::ArrayRef<Value> arguments,
                    llvm::SmallVectorImpl<Binding> &bindings) {
  size_t first = bindings.size();
  for (const Parameter &parameter : owner.parameters)
    bindings.push_back({parameter.variable[0], owner.group, parameter.defaultValue});
  for (size_t index = 0; index < arguments.size(); index += 2) {
    Value key = arguments[index];
    Binding *binding = bindings.begin() + first;
    if (key.kind() == ValueKind::Int)
      binding += std::min<size_t>(key.node().number, owner.parameters.size());
    else
      binding = std::find_if(binding, bindings.end(),
                             [&](const Binding &candidate) { return candidate.name == key; });
    // An overlay can take a parameter away from under an older use.
    if (binding != bindings.end())
      binding->value = arguments[index + 1];
  }
}

void runCheck(Evaluator &evaluator, const Check &check) {
  bool hasText = check.message.is(ValueKind::String);
  evaluator.spend(16 + check.message.node().weight);
  if (!check.condition) {
    if (hasText)
      evaluator.report(Code::Dump, check.span, check.message.string());
    else
      evaluator.report(Code::WrongType, check.span,
                       "`dump` needs a string, given " + quoted(check.message));
  } else if (!check.condition.asInteger()) {
    evaluator.report(Code::WrongType, check.span,
                     "`assert` needs a bit or a number, given " + quoted(check.condition));
  } else if (check.condition.asInteger() == 0) {
    evaluator.report(Code::AssertionFailed, check.span,
                     "assertion failed: " +
                         (hasText ? check.message.string().str() : quoted(check.message)));
  }
}

Record &RecordFinisher::allocate(const Draft &draft, const Lineage *lineage) {
  Store &store = evaluator_.records.store;
  Record &record = *store.make<Record>();
  record.lineage_ = lineage;
  record.layout_ = draft.layout;
  record.values_ = store.copy(llvm::ArrayRef(draft.values)).data();
  record.self_ = evaluator_.values.def(record);
  evaluator_.spend(16);
  return record;
}

const Record *RecordFinisher::define(const Draft &draft) {
  Evaluator::Task task(evaluator_, draft.statement->nameSpan, draft.history);
  RecordTable &records = evaluator_.records;
  Value newName;
  if (const Record *earlier = records.findDef(draft.anonymous ? draft.name[0] : draft.name)) {
    if (draft.anonymous) {
      newName = records.nextAnonymousName()[0];
    } else if (evaluator_.role != Evaluator::Role::Redefines) {
      rejectRedefinition(*earlier);
      return nullptr;
    }
  }

  Record &record = allocate(draft, draft.lineage);
  record.statement_ = draft.statement;
  record.history_ = draft.history;
  record.anonymous_ = draft.anonymous;
  record.name_ = evaluator_.values.emptyString();
  FieldSubstitution fields(evaluator_, record, draft.name, newName);
  Value name = fields.apply(draft.name);
  if (!name.is(ValueKind::String)) {
    evaluator_.fail(Code::Unresolved, {},
                    "a record's name must be a string, given " + quoted(name));
    return nullptr;
  }
  record.name_ = name.node().has(ValueNode::CodeString) ? evaluator_.string(name.string()) : name;

  fields.applyToFields(record.layout_, {record.values_, record.layout_.size});
  llvm::SmallVector<Check, 4> checks(draft.checks.begin(), draft.checks.end());
  fields.applyToChecks(checks);
  if (evaluator_.failed())
    return nullptr;
  checkResolved(record);
  runChecks(record, checks);
  return add(record) ? &record : nullptr;
}

const Record *RecordFinisher::instantiate(Value instance) {
  ValueTable::Extras &extras = ValueTable::extrasOf(instance);
  Evaluator::Task task(evaluator_, extras.site->span);
  // This takes far more of the stack than one step of a substitution does.
  Evaluator::Descent descent(evaluator_);
  const Class &parent = *instance.type()->classes[0];
  RecordTable &records = evaluator_.records;
  bool defines = evaluator_.role != Evaluator::Role::Observes;

  Record &record =
      allocate(parent.body, records.types.withParent(records.types.noParents(), &parent));
  record.instance_ = instance;
  record.anonymous_ = true;
  record.name_ = defines ? records.nextAnonymousName()[0] : parent.name;

  llvm::MutableArrayRef<Value> values(record.values_, record.layout_.size);
  llvm::SmallVector<Check, 4> checks(parent.body.checks.begin(), parent.body.checks.end());
  auto applyToRecord = [&](Substitution &&substitution) {
    substitution.applyToFields(record.layout_, values);
    substitution.applyToChecks(checks);
  };
  llvm::SmallVector<Binding, 8> bindings;
  bindParameters(parent, instance.elements(), bindings);
  applyToRecord(ArgumentSubstitution(evaluator_, bindings, {.inRecord = true}));
  applyToRecord(FieldSubstitution(evaluator_, record));
  if (evaluator_.failed())
    return nullptr;
  if (!defines)
    return &record;

  add(record);
  runChecks(record, checks);
  extras.record = &record;
  records.store.onRollBack([&extras] { extras.record = nullptr; });
  return &record;
}

void RecordFinisher::rejectRedefinition(const Record &earlier) {
  evaluator_.fail(Code::Redefinition, {}, "`" + earlier.name() + "` is already defined")
      .note(earlier.span(), "the first definition is here");
}

void RecordFinisher::checkResolved(const Record &record) {
  for (auto [slot, value] : llvm::enumerate(record.values())) {
    if (value.awaited() == 0 || record.layout_[slot].mayStayOpen ||
        isResolved(value, record.layout_))
      continue;
    auto [part, site] = findStuckPart(value);
    evaluator_.report(Code::Unresolved, spanOf(site),
                      "field `" + record.layout_[slot].name.string() + "` of `" + record.name() +
                          "` has no final value: " + explainStuck(part, record.layout_));
  }
}

void RecordFinisher::runChecks(const Record &record, llvm::MutableArrayRef<Check> checks) {
  if (checks.empty())
    return;
  FieldSubstitution(evaluator_, record).applyToChecks(checks);
  if (!evaluator_.failed())
    for (const Check &check : checks)
      runCheck(evaluator_, check);
}

bool RecordFinisher::add(Record &record) {
  RecordTable &records = evaluator_.records;
  if (records.defs().size() >= limits::recordCount)
    evaluator_.exhaust("there are more than " + llvm::Twine(limits::recordCount) + " records");
  if (evaluator_.failed())
    return false;
  // Only a name that was not known until the record was complete can still clash here.
  if (const Record *earlier = records.findDef(record.name_);
      earlier && evaluator_.role != Evaluator::Role::Redefines) {
    evaluator_
        .report(Code::RecordDropped, {},
                "`" + record.name() + "` is already defined, so `llvm-tblgen` drops this record")
        .note(earlier->span(), "the first definition is here");
    return false;
  }
  records.addDef(record);
  return true;
}

} // namespace tdlens
