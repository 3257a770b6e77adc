#include "core/workspace/language/mention_reader.h"

#include "core/records/field_history.h"
#include "core/syntax/iterators.h"
#include "core/workspace/language/global_names.h"
#include "core/workspace/places.h"
#include "core/workspace/records/subjects.h"
#include "core/workspace/records/text_writer.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

using syntax::Expr;
using syntax::ExprKind;
using syntax::Statement;
using syntax::StatementKind;

constexpr const char *argumentRole = "template argument";

Span nameSpanOf(const Statement *statement) { return statement ? statement->nameSpan : Span(); }

bool isOperation(const Expr &expr, std::initializer_list<Op> ops) {
  return expr.kind == ExprKind::Operation && llvm::is_contained(ops, expr.op);
}

bool makesRecords(const Statement &statement) {
  return statement.kind == StatementKind::Def || statement.kind == StatementKind::Defm;
}

} // namespace

MentionReader::MentionReader(Workspace::State &state, syntax::Mention mention,
                             const Record *preferred)
    : state_(state), records_(state.description.records()), mention_(std::move(mention)),
      statement_(*mention_.statement), instance_(findInstance(records_, statement_, preferred)),
      closures_(records_), closure_(closureOf(closures_, mention_, instance_)) {}

std::optional<reply::Insight> MentionReader::read() {
  Answer answer = mention_.type   ? insightIntoType(state_, mention_.type->name)
                  : closure_.expr ? readExpression()
                                  : readDeclaredName();
  if (answer && instance_) {
    answer->instance = linkTo(state_, Subject(*instance_));
    answer->variesByInstance = usedInstance_;
  }
  return answer;
}

Value MentionReader::evaluate(Value value) {
  usedInstance_ |= value.awaited() != 0;
  Value result = closures_.evaluate(value, closure_.frame, instance_);
  // A multiclass's variable may read a field of the instance, which the instance itself may not.
  return result ? result : closures_.evaluate(value, closure_.frame, nullptr);
}

reply::Insight MentionReader::describe(const char *role, llvm::StringRef name, const Type *type,
                                       Value meaning, Span definition) {
  reply::Insight insight;
  insight.role = role;
  TextWriter heading(state_);
  if (type)
    heading.type(*type).text(" ");
  insight.heading = heading.text(name).finish();
  if (Value value = evaluate(meaning); !value.is(ValueKind::Variable))
    insight.value = TextWriter(state_).value(value).finish();
  if (definition)
    insight.definition = placeOf(state_.description.sources(), definition);
  return insight;
}

const Template *MentionReader::templateOf(const Statement &statement) const {
  Value name = records_.findName(statement.name);
  if (statement.kind == StatementKind::Class)
    return records_.classes.lookup(name);
  return statement.kind == StatementKind::Multiclass ? records_.multiclasses.lookup(name) : nullptr;
}

const Template *MentionReader::calleeOf(const Expr &reference) const {
  const Class *named = records_.findClass(reference.text);
  bool isParent = llvm::is_contained(statement_.parents, &reference);
  // The multiclasses of a `defm` come first, and any classes after them.
  bool isMulticlass = isParent && (statement_.kind == StatementKind::Multiclass ||
                                   (statement_.kind == StatementKind::Defm &&
                                    (!named || statement_.parents.front() == &reference)));
  if (isMulticlass)
    return records_.multiclasses.lookup(records_.findName(reference.text));
  return named;
}

const Statement *MentionReader::findOwnField(Value name) const {
  for (const Statement *outer = &statement_; outer; outer = outer->enclosing) {
    if (outer->kind != StatementKind::Class && outer->kind != StatementKind::Def)
      continue;
    llvm::SmallVector<const Class *> parents;
    for (const Expr *reference : outer->parents)
      if (const Class *parent = records_.findClass(reference->text))
        parents.push_back(parent);
    return findDeclaration(outer, parents, name);
  }
  return instance_ ? findDeclaration(instance_->statement(), instance_->lineage().parents, name)
                   : nullptr;
}

MentionReader::Answer MentionReader::readDeclaredName() {
  switch (statement_.kind) {
  case StatementKind::Class:
  case StatementKind::Deftype:
    return insightIntoType(state_, statement_.name);
  case StatementKind::Multiclass:
    return insightIntoMulticlass(state_, statement_.name);
  case StatementKind::Def:
  case StatementKind::Defm:
    return readRecordName();
  case StatementKind::Foreach:
    return readLoopVariable();
  case StatementKind::Defvar:
    if (Value value = statement_.value ? records_.meaningOf(*statement_.value).value : Value())
      return describe("variable", statement_.name, value.type(), value, statement_.nameSpan);
    return std::nullopt;
  case StatementKind::Declaration:
  case StatementKind::Assignment:
    return readSetField();
  default:
    return std::nullopt;
  }
}

MentionReader::Answer MentionReader::readRecordName() {
  if (!instance_)
    return std::nullopt;
  return insightInto(state_, Subject(*instance_));
}

MentionReader::Answer MentionReader::readSetField() {
  const Statement &owner = *statement_.enclosing;
  if (const Template *declarer = templateOf(owner);
      declarer && llvm::is_contained(owner.parameters, &statement_)) {
    const Parameter *parameter = declarer->findParameter(statement_.name);
    if (!parameter)
      return std::nullopt;
    return describe(argumentRole, statement_.name, parameter->variable.type(), parameter->variable,
                    statement_.nameSpan);
  }
  Value name = records_.findName(statement_.name);
  const Statement *declaration = findOwnField(name);
  if (!declaration)
    return std::nullopt;
  std::optional<uint32_t> slot = instance_ ? instance_->layout().slotOf(name) : std::nullopt;
  usedInstance_ = slot.has_value();
  return describe("field", statement_.name, slot ? instance_->layout()[*slot].type : nullptr,
                  slot ? instance_->values()[*slot] : Value(), declaration->nameSpan);
}

MentionReader::Answer MentionReader::readLoopVariable() {
  Value value;
  for (const Expansion *expansion : expansionsOf(instance_ ? instance_->history() : nullptr))
    if (expansion->statement == &statement_)
      value = expansion->value;
  usedInstance_ = true;
  return describe("loop variable", statement_.name, value ? value.type() : nullptr, value,
                  statement_.nameSpan);
}

MentionReader::Answer MentionReader::readExpression() {
  const Expr &expr = *closure_.expr;
  Value meaning = records_.meaningOf(expr).value;
  bool isText = expr.kind == ExprKind::String ||
                (meaning.is(ValueKind::String) && expr.kind == ExprKind::Name &&
                 !records_.meaningOf(expr).binder);
  if (isText && makesRecords(statement_) && mention_.path.front() == statement_.value)
    return readRecordName();

  Answer answer = reply::Insight();
  if (expr.kind == ExprKind::Name && !isText)
    answer = readName();
  else if (expr.kind == ExprKind::Field)
    answer = readMember();
  else if (expr.kind == ExprKind::Reference)
    return readReference();
  else if (expr.kind == ExprKind::NamedArgument)
    return readArgumentName();
  else if (expr.kind == ExprKind::Operation && meaning)
    answer = describe("operator", expr.text, nullptr, meaning, {});
  if (answer)
    followSpelledName(*answer);
  return answer;
}

MentionReader::Answer MentionReader::readName() {
  const Expr &expr = *closure_.expr;
  auto [meaning, binder] = records_.meaningOf(expr);
  const Type *type = meaning ? meaning.type() : nullptr;
  if (binder)
    return describe(binder->kind == StatementKind::Foreach ? "loop variable" : "variable",
                    expr.text, type, meaning, binder->nameSpan);
  if (const Expr *iterator = findIterator())
    return describe("operator's variable", expr.text, type, meaning, iterator->span);
  // It is a record, which may be the one that is being defined, or its statement has failed.
  if (!meaning.is(ValueKind::Variable))
    return insightIntoGlobal(state_, expr.text);
  if (meaning.node().pending.variables == variable_groups::fields)
    return describe("field", expr.text, type, meaning, nameSpanOf(findOwnField(meaning[0])));
  for (const Statement *outer = &statement_; outer; outer = outer->enclosing)
    if (const Template *owner = templateOf(*outer))
      if (const Parameter *parameter = owner->findParameter(expr.text))
        return describe(argumentRole, expr.text, type, meaning, parameter->declaration->nameSpan);
  // Only `NAME` is left, which nothing declares.
  return describe(argumentRole, expr.text, type, meaning, {});
}

const Expr *MentionReader::findIterator() const {
  const Expr *inner = nullptr;
  for (const Expr *outer : llvm::reverse(mention_.path)) {
    if (inner && outer->kind == ExprKind::Operation)
      for (auto [index, operand] : llvm::enumerate(outer->operands))
        if (isIteratorName(outer->op, index) && operand->text == closure_.expr->text &&
            (inner == operand || inner == outer->operands.back()))
          return operand;
    inner = outer;
  }
  return nullptr;
}

MentionReader::Answer MentionReader::readMember() {
  const Expr &expr = *closure_.expr;
  Value meaning = records_.meaningOf(expr).value;
  Value base = records_.meaningOf(expr[0]).value;
  if (!meaning || !base || !base.type())
    return std::nullopt;
  const Record *record = evaluate(base).asRecord();
  const Statement *declaration = findDeclaration(
      record ? record->statement() : nullptr,
      record ? record->lineage().parents : base.type()->classes, records_.findName(expr.text));
  return describe("field", expr.text, meaning.type(), meaning, nameSpanOf(declaration));
}

MentionReader::Answer MentionReader::readReference() {
  const Template *callee = calleeOf(*closure_.expr);
  if (!callee)
    return std::nullopt;
  return callee->statement->kind == StatementKind::Class
             ? insightIntoClass(state_, closure_.expr->text)
             : insightIntoMulticlass(state_, closure_.expr->text);
}

MentionReader::Answer MentionReader::readArgumentName() {
  const Expr &expr = *closure_.expr;
  const Template *callee = calleeOf(*mention_.path[mention_.path.size() - 2]);
  const Parameter *parameter = callee ? callee->findParameter(expr.text) : nullptr;
  if (!parameter)
    return std::nullopt;
  return describe(argumentRole, expr.text, parameter->variable.type(),
                  records_.meaningOf(expr[0]).value, parameter->declaration->nameSpan);
}

/// A word that has a declaration of its own leads there. Any other part leads to the record.
void MentionReader::followSpelledName(reply::Insight &insight) {
  const Record *record = spelledRecord();
  if (!record)
    return;
  if (insight.heading.empty() || closure_.expr->kind == ExprKind::Operation)
    insight = insightInto(state_, Subject(*record));
  else
    insight.spelled = linkTo(state_, Subject(*record));
  if (!insight.definition)
    insight.definition = placeOf(state_.description.sources(), record->span());
}

/// The record that is looked up by, or else named by, the joined text that the word is part of.
const Record *MentionReader::spelledRecord() {
  auto valueOf = [&](const Expr &expr) { return evaluate(records_.meaningOf(expr).value); };
  const Expr *joined = nullptr;
  for (const Expr *expr : llvm::reverse(mention_.path)) {
    if (isOperation(*expr, {Op::Cast, Op::Exists}) && expr->operands.size() == 1) {
      if (Value operand = valueOf((*expr)[0]); operand.is(ValueKind::String))
        return expr->type && expr->type->kind == syntax::TypeKind::Named ? records_.findDef(operand)
                                                                         : nullptr;
    } else if (expr->kind == ExprKind::Paste || isOperation(*expr, {Op::StrConcat})) {
      joined = expr;
    } else if (expr != closure_.expr && expr->kind != ExprKind::Field) {
      break;
    }
  }
  return joined ? records_.findDef(valueOf(*joined)) : nullptr;
}

} // namespace tdlens
