#include "core/records/evaluator.h"

#include "core/records/folding.h"
#include "core/records/record_finisher.h"
#include "core/syntax/tree.h"

namespace tdlens {
namespace {

constexpr uint64_t workBetweenAudits = 1U << 14;
constexpr size_t longestQuotation = 120;
constexpr size_t mostNotes = 6;
/// Each suggestion compares every name there is.
constexpr size_t mostSuggestions = 20;

bool hasFreeVariable(Value value, Value name, llvm::SmallVectorImpl<Value> &bound) {
  if (value.awaited() == 0 || value.node().pending.variables == 0)
    return false;
  if (value.is(ValueKind::Variable) || value.is(ValueKind::AnonymousName))
    return (!name || value[0] == name) && !llvm::is_contained(bound, value[0]);

  llvm::ArrayRef<Value> parts = value.elements();
  llvm::ArrayRef<Value> iterators = iteratorsOf(value);
  auto isFree = [&](Value part) { return hasFreeVariable(part, name, bound); };
  if (iterators.empty())
    return llvm::any_of(parts, isFree);
  if (llvm::any_of(parts.drop_back(), isFree))
    return true;
  llvm::append_range(bound, iterators);
  bool found = isFree(parts.back());
  bound.pop_back_n(iterators.size());
  return found;
}

} // namespace

Span spanOf(const syntax::Expr *site) { return site ? site->span : Span(); }

std::string quoted(Value value) {
  if (value.node().weight > 10'000)
    return "a very large value";
  std::string text = value.text();
  if (text.size() > longestQuotation)
    text.replace(longestQuotation, std::string::npos, "…");
  return "`" + text + "`";
}

std::string quoted(const Type *type) {
  if (!type)
    return "`?`, which has no type";
  return type->is(TypeKind::Record) && type->classes.empty() ? "a record"
                                                             : "`" + type->text() + "`";
}

bool hasFreeVariable(Value value, Value name) {
  llvm::SmallVector<Value, 4> bound;
  return hasFreeVariable(value, name, bound);
}

Value Evaluator::string(llvm::StringRef characters, bool isCode) {
  spend(characters.size() / 16);
  if (characters.size() <= limits::stringLength)
    return values.string(characters, isCode);
  fail(Code::LimitReached, {},
       "a string is longer than " + llvm::Twine(limits::stringLength) + " characters");
  return values.emptyString();
}

bool Evaluator::allowsLength(uint64_t length, const syntax::Expr *site) {
  if (length > limits::listLength)
    fail(Code::LimitReached, spanOf(site),
         "a list has more than " + llvm::Twine(limits::listLength) + " elements");
  return !failed_;
}

Value Evaluator::list(const Type *element, llvm::ArrayRef<Value> elements) {
  return checked(values.list(element, elements));
}

Value Evaluator::operation(Op op, const Type *type, llvm::ArrayRef<Value> operands,
                           const syntax::Expr *site, const Setting &setting) {
  if (failed_)
    return values.unset();
  if (Value folded = fold({*this, op, type, operands, site, setting}))
    return folded;
  return checked(values.compound(ValueKind::Operation, op, type, operands, site));
}

Value Evaluator::fieldOf(Value record, Value name, const Type *type, const syntax::Expr *site,
                         const Setting &setting) {
  if (const Record *def = record.asRecord()) {
    Value field = def->field(name);
    if (def == setting.self)
      fail(Code::SelfReference, spanOf(site),
           quoted(record) + " reads its own field through its name; write `" + name.string() + "`");
    else if (!field)
      fail(Code::UnknownField, spanOf(site),
           quoted(record) + " has no field `" + name.string() + "`");
    else if (field.awaited() == 0 || field.isConcrete())
      return field;
  }
  return checked(values.compound(ValueKind::FieldOf, {}, type, {record, name}, site));
}

Value Evaluator::instance(const Type *type, llvm::ArrayRef<Value> arguments,
                          const syntax::Expr *site) {
  Value instance = checked(values.compound(ValueKind::Instance, {}, type, arguments, site));
  if (failed_)
    return values.unset();
  if (const Record *made = ValueTable::extrasOf(instance).record)
    return made->value();
  if (llvm::any_of(arguments, [](Value argument) { return hasFreeVariable(argument); }))
    return instance;
  const Record *made = RecordFinisher(*this).instantiate(instance);
  return made ? made->value() : values.unset();
}

Evaluator::Task::Task(Evaluator &evaluator, const syntax::Statement &statement)
    : Task(evaluator, statement.nameSpan) {
  statement_ = &statement;
  evaluator.reported_.clear();
}

Value Evaluator::rejectLarge(Value value) {
  fail(Code::LimitReached, {},
       value.node().depth > limits::valueDepth
           ? "a value nests more than " + llvm::Twine(limits::valueDepth) + " deep"
           : "a value has more than " + llvm::Twine(limits::valueSize) + " parts");
  return values.unset();
}

void Evaluator::rejectDepth() {
  fail(Code::LimitReached, {},
       "evaluation nests more than " + llvm::Twine(limits::evaluationDepth) +
           " deep; does a class instantiate itself without end?");
}

void Evaluator::audit() {
  nextAudit_ = work_ + workBetweenAudits;
  if (work_ > limits::evaluationWork)
    exhaust("evaluation takes more than " + llvm::Twine(limits::evaluationWork) + " steps");
  else if (records.store.bytesUsed() > limits::recordBytes)
    exhaust("the records take more than " + llvm::Twine(limits::recordBytes >> 20) + " MiB");
}

void Evaluator::exhaust(const llvm::Twine &message) {
  if (!std::exchange(exhausted_, true))
    report(Code::LimitReached, {}, message);
  failed_ = true;
}

Diagnostic &Evaluator::fail(Code code, Span span, const llvm::Twine &message) {
  if (std::exchange(failed_, true))
    return unreported_ = {};
  size_t position = diagnostics_.all().size();
  Diagnostic &diagnostic = report(code, span, message);
  if (position < diagnostics_.all().size())
    unexplained_ = position;
  return diagnostic;
}

void Evaluator::failOnName(Code code, Span span, llvm::StringRef name, const llvm::Twine &message,
                           llvm::function_ref<void(NearestName &)> offer, bool spelledOut) {
  if (failed_ || (code != Code::UnknownField && records.isBroken(name)))
    return abandon();
  Diagnostic &diagnostic = fail(code, span, message);
  if (!unexplained_ || unknownNames_.size() == mostSuggestions)
    return;
  bool isKnown = code == Code::UnknownClass && records.findClass(name);
  unknownNames_.emplace_back(*unexplained_, isKnown ? "" : name);
  NearestName nearest(name);
  offer(nearest);
  nearest.suggest(diagnostic, spelledOut ? span : Span());
}

void Evaluator::noteLateDefinitions() {
  for (const auto &[position, name] : unknownNames_) {
    Diagnostic &diagnostic = diagnostics_.at(position);
    Span definition;
    if (const Record *record = records.findDef(name);
        record && diagnostic.code == Code::UnknownName)
      definition = record->span();
    else if (const Class *late = records.findClass(name);
             late && diagnostic.code == Code::UnknownClass)
      definition = late->statement->nameSpan;
    if (!definition)
      continue;
    // The name was right after all.
    diagnostic.message = "`" + name + "` is used before it is defined";
    diagnostic.fixes.clear();
    diagnostic.note(definition, "it is defined only here");
  }
}

Diagnostic *Evaluator::failureToExplain(Code code) {
  if (!unexplained_ || diagnostics_.at(*unexplained_).code != code)
    return nullptr;
  return &diagnostics_.at(*std::exchange(unexplained_, std::nullopt));
}

void Evaluator::noteAwaitedField(Diagnostic &diagnostic, Value pending,
                                 const syntax::Expr *site) const {
  const Task *task = statementTask();
  tdlens::noteAwaitedField(diagnostic, records, pending, site, task ? task->statement_ : nullptr);
}

const Evaluator::Task *Evaluator::statementTask() const {
  const Task *task = task_;
  while (task && !task->statement_)
    task = task->outer_;
  return task;
}

Diagnostic &Evaluator::report(Code code, Span span, const llvm::Twine &message) {
  if (!span && task_)
    span = task_->span_;
  if (diagnostics_.full() ||
      (code != Code::Dump && !reported_.insert({static_cast<uint32_t>(code), span.begin}).second))
    return unreported_ = {};
  Diagnostic &diagnostic = diagnostics_.report(code, span, message.str());
  if (code != Code::Dump)
    noteTasks(diagnostic);
  return diagnostic;
}

void Evaluator::noteTasks(Diagnostic &diagnostic) const {
  std::vector<Note> &notes = diagnostic.notes;
  auto add = [&](Span span, const llvm::Twine &message) {
    bool known = span.contains(diagnostic.span.begin) ||
                 llvm::any_of(notes, [&](const Note &note) { return note.span == span; });
    if (known)
      return;
    // The outermost task is the user's own statement, so it is the one that must stay.
    if (notes.size() == mostNotes)
      notes.pop_back();
    notes.push_back({span, message.str()});
  };
  const Task *outermost = statementTask();
  Span statement = outermost ? outermost->statement_->span : Span();
  for (const Task *task = task_; task; task = task == outermost ? nullptr : task->outer_) {
    bool isEvident =
        (task == outermost && !notes.empty()) ||
        (statement.contains(diagnostic.span.begin) && statement.contains(task->span_.begin));
    if (!isEvident)
      add(task->span_, "while evaluating this");
    for (const Expansion *expansion : expansionsOf(task->history_)) {
      if (expansion->reference)
        add(expansion->span(), "as expanded here");
      else
        add(expansion->span(),
            "where `" + expansion->statement->name + "` is " + quoted(expansion->value));
    }
  }
}

} // namespace tdlens
