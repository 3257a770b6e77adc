#include "core/records/closures.h"

#include "core/records/record_finisher.h"

namespace tdlens {
namespace {

using syntax::Expr;
using syntax::Statement;
using syntax::StatementKind;

/// A class may be inherited along many paths, and one question may look at many records.
constexpr size_t mostFrames = 20'000;

} // namespace

/// The contributors of one subject that are still to be visited. A hierarchy can be too deep for
/// the browser's stack.
class Closures::Walk {
public:
  Walk(Closures &closures, Subject subject, Value field,
       llvm::function_ref<Next(const Contributor &)> visit)
      : closures_(closures), subject_(subject), record_(subject.asRecord()), field_(field),
        visit_(visit), name_(record_ ? closures.records_.findName(record_->name())
                                     : subject.asClass()->nameVariable) {}

  void run() {
    if (!subject_.statement()) {
      visitInstance();
      return;
    }
    // Each `defm` has its say after the record is otherwise complete, the outermost last.
    const Frame *frame = nullptr;
    llvm::SmallVector<const Expansion *> expansions =
        expansionsOf(record_ ? record_->history() : nullptr);
    for (const Expansion *expansion : llvm::reverse(expansions)) {
      if (expansion->reference && visitWithClasses({expansion->statement, frame}) == Next::Stop)
        return;
      frame = &closures_.frameFor(*expansion, frame, *record_);
    }
    visitWithClasses({subject_.statement(), frame});
  }

private:
  void visitInstance() {
    Closure birth =
        closures_.births_.try_emplace(record_, Closure{record_->instanceSite()}).first->second;
    const Class &parent = *subject_.parents().front();
    Frame &frame = closures_.frameFor(parent, birth, name_);
    // Its arguments' values are known even where the way to its `Class<arguments>` is not.
    llvm::SmallVector<Binding, 8> known;
    bindParameters(parent, record_->instance().elements(), known);
    llvm::copy(known, frame.bindings.begin());
    visitWithClasses({parent.statement, &frame});
  }

  Next visitWithClasses(Contributor contributor) {
    llvm::SmallVector<std::pair<const Class *, Closure>, 16> waiting;
    while (visit_(contributor) == Next::GoOn) {
      for (const Expr *reference : classReferencesOf(*contributor.statement)) {
        const Class *parent = closures_.records_.findClass(reference->text);
        if (parent && (!field_ || parent->body.layout.slotOf(field_)))
          waiting.push_back({parent, {reference, contributor.frame, record_}});
      }
      if (waiting.empty())
        return Next::GoOn;
      if (closures_.frames_.size() >= mostFrames)
        break;
      auto [parent, reference] = waiting.pop_back_val();
      contributor = {parent->statement, &closures_.frameFor(*parent, reference, name_)};
    }
    return Next::Stop;
  }

  /// With any further multiclasses of a `defm`, which no class is named after.
  static llvm::ArrayRef<const Expr *> classReferencesOf(const Statement &statement) {
    if (statement.kind == StatementKind::Multiclass)
      return {};
    return statement.parents.drop_front(statement.kind == StatementKind::Defm ? 1 : 0);
  }

  Closures &closures_;
  Subject subject_;
  const Record *record_;
  Value field_;
  llvm::function_ref<Next(const Contributor &)> visit_;
  /// What `NAME` stands for in its classes.
  Value name_;
};

void Closures::forEachContributor(Subject subject, Value field,
                                  llvm::function_ref<Next(const Contributor &)> visit) {
  Walk(*this, subject, field, visit).run();
}

void Closures::forEachSetter(Subject subject, Value field,
                             llvm::function_ref<Next(const BoundSetter &)> visit) {
  forEachContributor(subject, field, [&](const Contributor &owner) {
    auto stopsAmong = [&](llvm::ArrayRef<const Statement *> items) {
      return llvm::any_of(llvm::reverse(items), [&](const Statement *item) {
        bool sets =
            item->kind == StatementKind::Declaration || item->kind == StatementKind::Assignment;
        return sets && (!field || item->name == field.string()) &&
               visit({item, owner}) == Next::Stop;
      });
    };
    // A `let` around a multiclass does not reach the records that it inherits.
    if (owner.statement->kind == StatementKind::Multiclass)
      return Next::GoOn;
    if (stopsAmong(owner.statement->body))
      return Next::Stop;
    for (const Statement *outer = owner.statement->enclosing; outer; outer = outer->enclosing)
      if (outer->kind == StatementKind::Let && stopsAmong(outer->parameters))
        return Next::Stop;
    return Next::GoOn;
  });
}

Frame &Closures::frameFor(const Template &owner, Closure reference, Value name) {
  Frame &frame = frames_.emplace_back();
  frame.next = reference.frame;
  for (const Parameter &parameter : owner.parameters) {
    frame.bindings.push_back(Binding::ofVariable(parameter.variable, parameter.defaultValue));
    frame.sources.push_back({{parameter.declaration->value, &frame, reference.record}, {}});
  }
  for (size_t position = 0; position < reference.expr->operands.size(); ++position) {
    Closure argument = reference[position];
    size_t index = position;
    if (argument.expr->kind == syntax::ExprKind::NamedArgument) {
      const Parameter *named = owner.findParameter(argument.expr->text);
      index = named ? named - owner.parameters.data() : SIZE_MAX;
      argument = argument[0];
    }
    // The template may have been filled in or replaced since this use of it was read.
    Value value = records_.meaningOf(*argument.expr).value;
    if (index >= owner.parameters.size() || !value)
      continue;
    Value converted = evaluator_.cast(value, owner.parameters[index].variable.type());
    frame.bindings[index].value = converted ? converted : value;
    frame.sources[index].closure = argument;
  }
  frame.bindings.push_back(Binding::ofVariable(owner.nameVariable, name));
  frame.sources.emplace_back();
  return frame;
}

const Frame &Closures::frameFor(const Expansion &expansion, const Frame *next,
                                const Record &record) {
  if (expansion.reference) {
    const Multiclass &multiclass =
        *records_.multiclasses.lookup(records_.findName(expansion.reference->text));
    return frameFor(multiclass, {expansion.reference, next, &record}, expansion.value);
  }
  Frame &frame = frames_.emplace_back();
  frame.next = next;
  frame.loop = expansion.statement;
  frame.bindings.push_back(
      Binding::ofIterator(records_.findName(frame.loop->name), expansion.value));
  frame.sources.push_back(
      {{frame.loop->value, next, &record}, {PathStep::element(expansion.turn)}});
  return frame;
}

Closure Closures::bind(Closure body, Closure name, Value value, const Frame::Source &source) {
  Frame &frame = frames_.emplace_back();
  frame.next = body.frame;
  frame.bindings.push_back(Binding::ofIterator(records_.values.string(name.expr->text), value));
  frame.sources.push_back(source);
  return {body.expr, &frame, body.record};
}

Value Closures::evaluate(Closure closure) {
  return evaluate(records_.meaningOf(*closure.expr).value, closure.frame, closure.record);
}

Value Closures::evaluate(Value value, const Frame *frame, const Record *record) {
  if (!value)
    return {};
  for (; frame && value.awaited() != 0; frame = frame->next)
    value = ArgumentSubstitution(evaluator_, frame->bindings, {.inRecord = true, .self = record})
                .apply(value);
  if (record)
    value = FieldSubstitution(evaluator_, *record).apply(value);
  return evaluator_.recover() ? Value() : value;
}

} // namespace tdlens
