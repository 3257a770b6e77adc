#include "core/records/origins.h"

#include "core/records/record_finisher.h"
#include "core/syntax/tree.h"

#include <deque>

namespace tdlens {
namespace {

using syntax::Expr;
using syntax::ExprKind;
using syntax::Statement;
using syntax::StatementKind;
using Path = llvm::ArrayRef<PathStep>;

/// Fields may refer to each other in circles.
constexpr uint32_t mostHops = 600;

struct Frame;

/// An expression, with what its variables stood for when the record was made.
struct Closure {
  const Expr *expr = nullptr;
  const Frame *frame = nullptr;
  /// Whose fields it can name.
  const Record *record = nullptr;

  Closure operator[](size_t index) const { return {expr->operands[index], frame, record}; }
};

/// One substitution that an expression went through, linked to those that came after it.
struct Frame {
  struct Source {
    /// Has no expression where no text gives the value.
    Closure closure;
    /// For an iterator, which part of the closure's list or dag it is.
    llvm::SmallVector<PathStep, 2> part;
  };

  const Frame *next = nullptr;
  /// The `foreach` that this is a turn of, if it is one.
  const Statement *loop = nullptr;
  llvm::SmallVector<Binding, 8> bindings;
  /// Parallel to `bindings`.
  llvm::SmallVector<Source, 8> sources;
};

class Tracer {
public:
  explicit Tracer(RecordTable &records)
      : records_(records), evaluator_(records, ignored_, Evaluator::Role::Observes) {}

  Trail trace(const Record &record, Path path) {
    followRecord(record, path);
    if (trail_.empty())
      trail_.push_back(record.span());
    return std::move(trail_);
  }

  llvm::SmallVector<Setter, 4> settersOf(const Record &record, Value field) {
    llvm::SmallVector<Setter, 4> setters;
    while (record.statement()) {
      auto [item, frame] = findSetter(record, field);
      if (!item)
        break;
      Closure closure{item->value, frame, &record};
      follow(closure, {});
      setters.push_back(
          {item, item->value ? evaluate(closure) : Value(), std::exchange(trail_, {})});
      passedOver_.push_back(item);
    }
    return setters;
  }

private:
  // Which expression last set a field.

  Frame *frameFor(const Template &owner, Closure reference, Value name) {
    Frame &frame = frames_.emplace_back();
    frame.next = reference.frame;
    for (const Parameter &parameter : owner.parameters) {
      frame.bindings.push_back(Binding::ofVariable(parameter.variable, parameter.defaultValue));
      frame.sources.push_back({{parameter.declaration->value, &frame, reference.record}, {}});
    }
    for (size_t position = 0; position < reference.expr->operands.size(); ++position) {
      Closure argument = reference[position];
      size_t index = position;
      if (argument.expr->kind == ExprKind::NamedArgument) {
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
    return &frame;
  }

  const Frame *frameFor(const Expansion &expansion, const Frame *next, const Record &record) {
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
    return &frame;
  }

  const Statement *lastSetter(llvm::ArrayRef<const Statement *> items, Value field) const {
    for (const Statement *item : llvm::reverse(items))
      if ((item->kind == StatementKind::Declaration || item->kind == StatementKind::Assignment) &&
          item->name == field.string() && !llvm::is_contained(passedOver_, item))
        return item;
    return nullptr;
  }

  /// The `let` or declaration that has the last word on a field among a statement's body, the
  /// `let`s around it and the classes that it names.
  std::pair<const Statement *, const Frame *> findSetter(const Statement &statement, Value field,
                                                         const Frame *frame, const Record &record) {
    if (const Statement *item = lastSetter(statement.body, field))
      return {item, frame};
    for (const Statement *outer = statement.enclosing; outer; outer = outer->enclosing)
      if (outer->kind == StatementKind::Let)
        if (const Statement *item = lastSetter(outer->parameters, field))
          return {item, frame};
    size_t multiclassCount = statement.kind == StatementKind::Defm ? 1 : 0;
    for (const Expr *reference : llvm::reverse(statement.parents.drop_front(multiclassCount)))
      if (auto found = findSetter({reference, frame, &record}, field); found.first)
        return found;
    return {};
  }

  std::pair<const Statement *, const Frame *> findSetter(Closure reference, Value field,
                                                         const Record *instance = nullptr) {
    const Class *parent = records_.findClass(reference.expr->text);
    if (!parent || !parent->body.layout.slotOf(field) || ++hops_ > mostHops)
      return {};
    const Record &record = instance ? *instance : *reference.record;
    Frame &frame = *frameFor(*parent, reference, records_.findName(record.name()));
    // Its arguments' values are known even where the way to its `Class<arguments>` is not.
    if (instance) {
      llvm::SmallVector<Binding, 8> known;
      bindParameters(*parent, instance->instance().elements(), known);
      llvm::copy(known, frame.bindings.begin());
    }
    return findSetter(*parent->statement, field, &frame, record);
  }

  void followSetter(std::pair<const Statement *, const Frame *> setter, const Record &record,
                    Path path) {
    auto [item, frame] = setter;
    if (item && item->value && item->ranges.empty())
      follow({item->value, frame, &record}, path);
    else if (item)
      mark(item->span);
  }

  /// `path` starts with a field.
  void followRecord(const Record &record, Path path) {
    if (path.empty() || path[0].kind != PathStep::Kind::Field || !record.field(path[0].name))
      return;
    if (!record.statement()) {
      Closure birth = births_.try_emplace(&record, Closure{record.instanceSite()}).first->second;
      return followSetter(findSetter(birth, path[0].name, &record), record, path.drop_front());
    }
    followSetter(findSetter(record, path[0].name), record, path.drop_front());
  }

  /// Each `defm` has its say after the record is otherwise complete, the outermost last.
  std::pair<const Statement *, const Frame *> findSetter(const Record &record, Value field) {
    const Frame *frame = nullptr;
    llvm::SmallVector<const Expansion *> expansions = record.expansions();
    for (const Expansion *expansion : llvm::reverse(expansions)) {
      if (expansion->statement->kind == StatementKind::Defm)
        if (auto found = findSetter(*expansion->statement, field, frame, record); found.first)
          return found;
      frame = frameFor(*expansion, frame, record);
    }
    return findSetter(*record.statement(), field, frame, record);
  }

  // From an expression to the text behind a part of its value.

  void mark(Span span) {
    bool withinLast =
        !trail_.empty() && trail_.back().contains(span.begin) && trail_.back().contains(span.end);
    if (!withinLast)
      trail_.push_back(span);
  }

  Value evaluate(Closure closure) {
    Value value = records_.meaningOf(*closure.expr).value;
    if (!value)
      return records_.values.unset();
    for (const Frame *frame = closure.frame; frame && value.awaited() != 0; frame = frame->next)
      value = ArgumentSubstitution(evaluator_, frame->bindings, {.inRecord = true}).apply(value);
    if (closure.record)
      value = FieldSubstitution(evaluator_, *closure.record).apply(value);
    return evaluator_.recover() ? records_.values.unset() : value;
  }

  static llvm::SmallVector<PathStep, 8> prefixed(Path prefix, Path path) {
    llvm::SmallVector<PathStep, 8> longer(prefix);
    llvm::append_range(longer, path);
    return longer;
  }

  /// Marks each expression that stands for the whole of the sought value. If none is found, the
  /// one that computed a value around it has to do.
  void follow(Closure closure, Path path) {
    if (!closure.expr || ++hops_ > mostHops)
      return;
    Span lastBefore = trail_.empty() ? Span() : trail_.back();
    bool passesOn = closure.expr->kind == ExprKind::Operation &&
                    llvm::is_contained({Op::If, Op::Cond, Op::Subst}, closure.expr->op);
    // A dag is best known by its own text, not by the parameters that it was handed through.
    if (path.empty() && closure.expr->kind == ExprKind::Dag)
      trail_.clear();
    if (path.empty() && !passesOn)
      mark(closure.expr->span);
    descend(closure, path);
    if (trail_.empty() || (passesOn && path.empty() && trail_.back() == lastBefore))
      mark(closure.expr->span);
  }

  void descend(Closure closure, Path path) {
    const Expr &expr = *closure.expr;
    switch (expr.kind) {
    case ExprKind::Name:
      return followName(closure, path);
    case ExprKind::Labelled:
      if (!expr.operands.empty())
        follow(closure[0], path);
      return;
    case ExprKind::Field:
      return follow(closure[0], prefixed(PathStep::field(records_.findName(expr.text)), path));
    case ExprKind::List:
    case ExprKind::Dag:
      if (!path.empty() && path[0].kind != PathStep::Kind::Field) {
        size_t index = path[0].index + (path[0].kind == PathStep::Kind::DagArgument ? 1 : 0);
        if (index < expr.operands.size())
          follow(closure[index], path.drop_front());
      }
      return;
    case ExprKind::Subscript:
      return followSubscript(closure, path);
    case ExprKind::Paste:
      return followJoined(closure, path);
    case ExprKind::Reference:
      if (!path.empty() && path[0].kind == PathStep::Kind::Field)
        if (const Record *made = evaluate(closure).asRecord()) {
          births_[made] = closure;
          followRecord(*made, path);
        }
      return;
    case ExprKind::Operation:
      return followOperation(closure, path);
    default:
      return;
    }
  }

  void followName(Closure closure, Path path) {
    auto [value, binder] = records_.meaningOf(*closure.expr);
    if (binder && binder->kind == StatementKind::Defvar)
      return follow({binder->value, closure.frame, closure.record}, path);
    if (const Record *record = value.asRecord())
      return followRecord(*record, path);
    if (!value.is(ValueKind::Variable))
      return followValue(closure, path);
    if (value.node().pending.variables == variable_groups::fields) {
      if (closure.record)
        followRecord(*closure.record, prefixed(PathStep::field(value[0]), path));
      return;
    }

    for (const Frame *frame = closure.frame; frame; frame = frame->next) {
      for (auto [binding, source] : llvm::zip(frame->bindings, frame->sources)) {
        if (binding.name != value[0] || frame->loop != binder)
          continue;
        // A loop unrolls only once its list is known, so that list may need earlier frames too.
        Closure from = source.closure;
        from.frame = frame->loop ? closure.frame : from.frame;
        return follow(from, prefixed(source.part, path));
      }
    }
  }

  /// However a record was computed, its fields have text of their own.
  void followValue(Closure closure, Path path) {
    if (path.empty())
      return;
    Value value = evaluate(closure);
    for (; !path.empty() && path[0].kind == PathStep::Kind::Element && value.is(ValueKind::List) &&
           path[0].index < value.elements().size();
         path = path.drop_front())
      value = value[path[0].index];
    if (const Record *record = value.asRecord())
      path.empty() ? mark(record->span()) : followRecord(*record, path);
  }

  void followSubscript(Closure closure, Path path) {
    llvm::SmallVector<Value> indices;
    bool isSlice = closure.expr->trailingComma || closure.expr->operands.size() > 2;
    for (size_t piece = 1; piece < closure.expr->operands.size(); ++piece) {
      Value value = evaluate(closure[piece]);
      isSlice |= value.is(ValueKind::List);
      llvm::append_range(indices, value.is(ValueKind::List) ? value.elements() : value);
    }
    if (isSlice && (path.empty() || path[0].index >= indices.size()))
      return;
    if (auto index = indices[isSlice ? path.consume_front().index : 0].asInteger())
      follow(closure[0], prefixed(PathStep::element(*index), path));
  }

  /// Lists or dags, one after another.
  void followJoined(Closure closure, Path path) {
    if (path.empty() || path[0].kind == PathStep::Kind::Field)
      return;
    PathStep step = path[0];
    for (size_t operand = 0; operand < closure.expr->operands.size(); ++operand) {
      Value part = evaluate(closure[operand]);
      if (!part.is(ValueKind::Dag) && !part.is(ValueKind::List))
        return;
      size_t size = part.is(ValueKind::Dag) ? part.dagSize() : part.elements().size();
      bool here =
          step.kind == PathStep::Kind::DagOperator ? part[0].is(ValueKind::Def) : step.index < size;
      if (here)
        return follow(closure[operand], prefixed(step, path.drop_front()));
      if (step.kind != PathStep::Kind::DagOperator)
        step.index -= size;
    }
  }

  /// The body of `!foreach` or `!foldl`, with one more variable bound.
  Closure bind(Closure body, Closure name, Value value, const Frame::Source &source) {
    Frame &frame = frames_.emplace_back();
    frame.next = body.frame;
    frame.bindings.push_back(Binding::ofIterator(records_.findName(name.expr->text), value));
    frame.sources.push_back(source);
    return {body.expr, &frame, body.record};
  }

  /// Mapping a dag keeps its shape, and puts each operator and leaf through the body.
  void followMappedDag(Closure closure, Value part, Path path) {
    size_t depth = 0;
    for (; part.is(ValueKind::Dag); ++depth) {
      if (depth == path.size() || path[depth].index >= std::max<size_t>(part.dagSize(), 1))
        return follow(closure[1], path);
      part = part[path[depth].kind == PathStep::Kind::DagOperator ? 0 : path[depth].index + 1];
    }
    Frame::Source source{closure[1], llvm::SmallVector<PathStep, 2>(path.take_front(depth))};
    follow(bind(closure[2], closure[0], part, source), path.drop_front(depth));
  }

  void followMapping(Closure closure, Path path) {
    Value input = evaluate(closure[1]);
    if (input.is(ValueKind::Dag))
      return followMappedDag(closure, input, path);
    if (!input.is(ValueKind::List) || path.empty())
      return;
    uint32_t remaining = path[0].index;
    for (auto [index, element] : llvm::enumerate(input.elements())) {
      Closure body =
          bind(closure[2], closure[0], element, {closure[1], {PathStep::element(index)}});
      bool filters = closure.expr->op == Op::Filter;
      if ((filters && evaluate(body).asInteger() == 0) || remaining-- != 0)
        continue;
      return filters ? follow(closure[1], prefixed(PathStep::element(index), path.drop_front()))
                     : follow(body, path.drop_front());
    }
  }

  void followAccumulation(Closure closure, Path path) {
    Value input = evaluate(closure[1]);
    if (!input.is(ValueKind::List) || input.elements().size() > mostHops)
      return;
    Closure total = closure[0];
    for (auto [index, element] : llvm::enumerate(input.elements()))
      total = bind(bind(closure[4], closure[2], evaluate(total), {total, {}}), closure[3], element,
                   {closure[1], {PathStep::element(index)}});
    follow(total, path);
  }

  void followChoice(Closure closure, Path path) {
    bool isIf = closure.expr->op == Op::If;
    for (size_t arm = 0; arm + 1 < closure.expr->operands.size(); arm += 2) {
      std::optional<int64_t> condition = evaluate(closure[arm]).asInteger();
      if (!condition)
        return;
      if (*condition != 0 || isIf)
        return follow(closure[arm + (*condition != 0 ? 1 : 2)], path);
    }
  }

  /// The position of the argument that a dag operator's second operand picks.
  std::optional<uint32_t> pickedArgument(Closure closure) {
    Value dag = evaluate(closure[0]);
    Value key = evaluate(closure[1]);
    if (!key.is(ValueKind::String) || !dag.is(ValueKind::Dag))
      return key.asInteger();
    return llvm::find(dag.dagArgumentNames(), key) - dag.dagArgumentNames().begin();
  }

  void followOperation(Closure closure, Path path) {
    auto startsWith = [&](PathStep::Kind kind) { return !path.empty() && path[0].kind == kind; };
    switch (closure.expr->op) {
    case Op::If:
    case Op::Cond:
      return followChoice(closure, path);
    case Op::Con:
    case Op::ListConcat:
      return followJoined(closure, path);
    case Op::Foreach:
    case Op::Filter:
      return followMapping(closure, path);
    case Op::Foldl:
      return followAccumulation(closure, path);
    case Op::Subst:
      return follow(closure[evaluate(closure[0]) == evaluate(closure[2]) ? 1 : 2], path);
    case Op::Head:
      return follow(closure[0], prefixed(PathStep::element(0), path));
    case Op::Tail:
      if (!path.empty())
        follow(closure[0], prefixed(PathStep::element(path[0].index + 1), path.drop_front()));
      return;
    case Op::ListSplat:
      if (!path.empty())
        follow(closure[0], path.drop_front());
      return;
    case Op::GetDagOp:
      return follow(closure[0], prefixed(PathStep::dagOperator(), path));
    case Op::GetDagArg:
      if (auto index = pickedArgument(closure))
        follow(closure[0], prefixed(PathStep::dagArgument(*index), path));
      return;
    case Op::SetDagOp:
      return startsWith(PathStep::Kind::DagOperator) ? follow(closure[1], path.drop_front())
                                                     : follow(closure[0], path);
    case Op::SetDagArg:
      if (startsWith(PathStep::Kind::DagArgument) && path[0].index == pickedArgument(closure))
        return follow(closure[2], path.drop_front());
      return follow(closure[0], path);
    case Op::SetDagName:
    case Op::SetDagOpName:
      return follow(closure[0], path);
    case Op::Dag:
      if (startsWith(PathStep::Kind::DagOperator))
        return follow(closure[0], path.drop_front());
      if (!path.empty())
        follow(closure[evaluate(closure[1]).is(ValueKind::List) ? 1 : 2],
               prefixed(PathStep::element(path[0].index), path.drop_front()));
      return;
    case Op::Cast:
      if (evaluate(closure[0]) == evaluate(closure))
        return follow(closure[0], path);
      return followValue(closure, path);
    default:
      return followValue(closure, path);
    }
  }

  RecordTable &records_;
  Diagnostics ignored_;
  Evaluator evaluator_;
  std::deque<Frame> frames_;
  /// How each anonymous record on the way was reached.
  llvm::DenseMap<const Record *, Closure> births_;
  llvm::SmallVector<const Statement *, 4> passedOver_;
  Trail trail_;
  uint32_t hops_ = 0;
};

} // namespace

Value ValuePath::value() const {
  Value part = record->value();
  for (const PathStep &step : steps) {
    if (step.kind == PathStep::Kind::Field)
      part = part.asRecord() ? part.asRecord()->field(step.name) : Value();
    else if (step.kind == PathStep::Kind::Element)
      part = part.is(ValueKind::List) && step.index < part.elements().size() ? part[step.index]
                                                                             : Value();
    else if (step.kind == PathStep::Kind::DagOperator)
      part = part.is(ValueKind::Dag) ? part.dagOperator() : Value();
    else
      part = part.is(ValueKind::Dag) && step.index < part.dagSize()
                 ? part.dagArguments()[step.index]
                 : Value();
  }
  return part;
}

Trail Origins::trace(const ValuePath &path) const {
  return Tracer(records_).trace(*path.record, path.steps);
}

llvm::SmallVector<Setter, 4> Origins::settersOf(const Record &record, Value field) const {
  return Tracer(records_).settersOf(record, field);
}

} // namespace tdlens
