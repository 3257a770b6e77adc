#include "core/records/elaborator.h"

#include "core/records/record_finisher.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tdlens {
namespace {

constexpr uint32_t recordsBetweenReports = 4096;

} // namespace

using syntax::StatementKind;

void Elaborator::elaborate(const Statement &statement) {
  bool isLocalVariable = statement.kind == StatementKind::Defvar && !scopes_.atTopLevel();
  if (focus_ && !isLocalVariable && !focus_->statements.contains(&statement))
    return;
  Evaluator::Task task(evaluator_, statement);
  if (!statement.broken)
    dispatch(statement);
  if (evaluator_.recover() || statement.broken)
    writeOff(statement);
}

void Elaborator::elaborate(Statements statements) {
  for (const Statement *statement : statements)
    if (!exhausted())
      elaborate(*statement);
}

void Elaborator::dispatch(const Statement &statement) {
  switch (statement.kind) {
  case StatementKind::Class:
    return defineClass(statement);
  case StatementKind::Multiclass:
    return defineMulticlass(statement);
  case StatementKind::Def:
    return def(statement);
  case StatementKind::Defm:
    return defm(statement);
  case StatementKind::Defset:
    return defset(statement);
  case StatementKind::Deftype:
    return deftype(statement);
  case StatementKind::Defvar:
    return defvar(statement);
  case StatementKind::Let:
    return letBlock(statement);
  case StatementKind::Foreach:
    return loop(statement);
  case StatementKind::If:
    return conditional(statement);
  default:
    if (Check lowered = check(statement); !evaluator_.failed())
      add(lowered);
  }
}

void Elaborator::writeOff(const Statement &statement) {
  bool makesRecords = statement.kind == StatementKind::Def || statement.kind == StatementKind::Defm;
  if (multiclass_)
    multiclass_->damaged = true;
  if (makesRecords)
    records_.markLost(statement);
  if (makesRecords && statement.value && !multiclass_) {
    const syntax::Expr *start = statement.value;
    while (start->kind == syntax::ExprKind::Paste)
      start = start->operands[0];
    records_.markBroken(start->text,
                        statement.kind == StatementKind::Defm || start != statement.value);
  } else if (statement.kind != StatementKind::Foreach) {
    records_.markBroken(statement.name, false);
  }
  if (statement.kind != StatementKind::Multiclass && statement.kind != StatementKind::Class &&
      !makesRecords)
    for (const Statement *inner :
         llvm::concat<const Statement *const>(statement.body, statement.elseBody))
      writeOff(*inner);
}

void Elaborator::letBlock(const Statement &statement) {
  size_t outerCount = lets_.size();
  for (const Statement *assignment : statement.parameters)
    lets_.push_back({assignment, records_.values.string(assignment->name),
                     lowering_.indices(assignment->ranges), lowering_.lower(*assignment->value)});
  if (!evaluator_.failed()) {
    std::optional<Scopes::Opened> scope;
    if (statement.braced)
      scope.emplace(scopes_);
    elaborate(statement.body);
  }
  lets_.resize(outerCount);
}

void Elaborator::loop(const Statement &statement) {
  Value list = lowering_.loopList(statement);
  Value name = records_.values.string(statement.name);
  loopOver(statement,
           records_.values.variable(name, list.type()->element, variable_groups::ofIterator(name)),
           list, statement.body);
}

void Elaborator::conditional(const Statement &statement) {
  Value condition = lowering_.lower(*statement.value);
  Value once = records_.values.list(records_.types.bit, records_.values.bit(true));
  Value never = records_.values.list(records_.types.bit, {});
  auto branch = [&](Value ifTrue, Value ifFalse, Statements body) {
    loopOver(statement, {},
             evaluator_.operation(Op::If, once.type(), {condition, ifTrue, ifFalse},
                                  statement.value, {}),
             body);
  };
  branch(once, never, statement.body);
  if (!statement.elseBody.empty())
    branch(never, once, statement.elseBody);
}

void Elaborator::loopOver(const Statement &statement, Value variable, Value list, Statements body) {
  if (evaluator_.failed())
    return;
  auto loop = std::make_unique<Loop>(Loop{&statement, variable, list, {}});
  {
    Scopes::Opened scope(scopes_);
    if (variable)
      scopes_.innermost().iterators.push_back({variable, &statement});
    llvm::SaveAndRestore inLoop(loop_, loop.get());
    elaborate(body);
  }
  add(std::move(loop));
}

bool Elaborator::claimGlobal(const Statement &statement, Value name) {
  const Record *record = records_.findDef(name);
  const Statement *global = records_.globals.lookup(name).statement;
  if ((record || global) && !focus_)
    evaluator_
        .fail(Code::Redefinition, statement.nameSpan, "`" + statement.name + "` is already defined")
        .note(record ? record->span() : global->nameSpan, "the first definition is here");
  return !evaluator_.failed();
}

void Elaborator::defset(const Statement &statement) {
  const Type *type = lowering_.lower(*statement.type);
  Value name = records_.values.string(statement.name);
  if (!type->is(TypeKind::List))
    evaluator_.fail(Code::WrongType, statement.type->span, "a `defset` must be a list");
  if (!claimGlobal(statement, name))
    return;
  defsets_.push_back({&statement, type->element, {}});
  elaborate(statement.body);
  Value members = evaluator_.list(type->element, defsets_.back().members);
  defsets_.pop_back();
  // A focus leaves members out.
  if (!focus_)
    records_.store.insert(records_.globals, name, {members, &statement});
}

void Elaborator::deftype(const Statement &statement) {
  Value name = records_.values.string(statement.name);
  if ((records_.typeAliases.contains(name) && !focus_) || records_.classes.contains(name))
    evaluator_.fail(Code::Redefinition, {}, "there is already a type `" + statement.name + "`");
  const Type *type = lowering_.lower(*statement.type);
  if (type->depth > limits::syntaxDepth)
    evaluator_.fail(Code::LimitReached, statement.type->span,
                    "this type nests more than " + llvm::Twine(limits::syntaxDepth) + " deep");
  if (type->is(TypeKind::Record))
    evaluator_.fail(Code::WrongType, statement.type->span, "`deftype` cannot rename a class");
  if (!evaluator_.failed())
    records_.store.insert(records_.typeAliases, name, type);
}

void Elaborator::defvar(const Statement &statement) {
  Value name = records_.values.string(statement.name);
  if (scopes_.atTopLevel())
    claimGlobal(statement, name);
  else if (scopes_.innermost().variables.contains(name) ||
           (scopes_.record() && scopes_.record()->layout.slotOf(name)))
    evaluator_.fail(Code::Redefinition, statement.nameSpan,
                    "`" + statement.name + "` is already a variable or a field here");

  Value value = lowering_.lower(*statement.value);
  if (evaluator_.failed())
    records_.markBroken(statement.name, false);
  else if (scopes_.atTopLevel())
    records_.store.insert(records_.globals, name, {value, &statement});
  else
    scopes_.innermost().variables.try_emplace(name, Meaning{value, &statement});
}

Check Elaborator::check(const Statement &statement) {
  if (statement.kind == StatementKind::Assert)
    return {statement.value->span, lowering_.lower(*statement.value),
            lowering_.lower(*statement.message)};
  Value message = lowering_.lower(*statement.message);
  if (message.is(ValueKind::Def))
    message = evaluator_.operation(Op::Repr, records_.types.string, message, statement.message, {});
  if (!scopes_.record())
    message = ArgumentSubstitution(evaluator_, {}, {.final = true}).apply(message);
  return {statement.nameSpan, {}, message};
}

void Elaborator::add(Entry &&entry) {
  if (loop_) {
    loop_->entries.push_back(std::move(entry));
  } else if (auto *loop = std::get_if<std::unique_ptr<Loop>>(&entry)) {
    Expander expander(evaluator_, !multiclass_);
    expander.expand(**loop, [&](Entry &&unrolled) { keep(std::move(unrolled)); });
    if (multiclass_)
      multiclass_->damaged |= expander.damaged();
  } else {
    keep(std::move(entry));
  }
}

void Elaborator::keep(Entry &&entry) {
  if (multiclass_)
    multiclass_->entries.push_back(std::move(entry));
  else if (const auto *draft = std::get_if<Draft>(&entry))
    define(*draft);
  else
    runCheck(evaluator_, std::get<Check>(entry));
}

void Elaborator::define(const Draft &draft) {
  const Record *record = RecordFinisher(evaluator_).define(draft);
  if (evaluator_.recover()) {
    markBroken(records_, draft.name);
    records_.markLost(*draft.statement);
  }
  if (!record)
    return;
  for (OpenDefset &defset : defsets_) {
    if (record->lineage().type->isA(defset.element))
      defset.members.push_back(record->value());
    else
      evaluator_
          .report(Code::WrongType, record->span(),
                  "`" + record->name() + "` does not derive from " + quoted(defset.element))
          .note(defset.statement->type->span, "but the `defset` around it needs that");
  }
  if (onProgress_ && record->index() >= nextReport_) {
    nextReport_ = record->index() + recordsBetweenReports;
    onProgress_(record->index());
  }
}

} // namespace tdlens
