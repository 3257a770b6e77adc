#include "core/records/tracer.h"

namespace tdlens {
namespace {

using syntax::Expr;
using syntax::ExprKind;
using syntax::StatementKind;
using Path = llvm::ArrayRef<PathStep>;

/// Fields may refer to each other in circles.
constexpr uint32_t mostHops = 600;

class Tracer {
public:
  explicit Tracer(Closures &closures) : closures_(closures), records_(closures.records()) {}

  Trace take() { return {std::move(trail_), end_}; }

  /// `path` starts with a field.
  void followRecord(const Record &record, Path path) {
    if (path.empty() || path[0].kind != PathStep::Kind::Field || !record.field(path[0].name))
      return;
    BoundSetter last;
    closures_.forEachSetter(Subject(record), path[0].name, [&](const BoundSetter &setter) {
      last = setter;
      return Closures::Next::Stop;
    });
    if (last.item && last.item->value && last.item->ranges.empty())
      follow({last.item->value, last.owner.frame, &record}, path.drop_front());
    else if (last.item)
      mark(last.item->span);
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
    if (path.empty() && !passesOn) {
      mark(closure.expr->span);
      end_ = closure;
    }
    descend(closure, path);
    if (trail_.empty() || (passesOn && path.empty() && trail_.back() == lastBefore))
      mark(closure.expr->span);
  }

private:
  void mark(Span span) {
    bool withinLast =
        !trail_.empty() && trail_.back().contains(span.begin) && trail_.back().contains(span.end);
    if (!withinLast)
      trail_.push_back(span);
  }

  Value evaluate(Closure closure) {
    Value value = closures_.evaluate(closure);
    return value ? value : records_.values.unset();
  }

  static llvm::SmallVector<PathStep, 8> prefixed(Path prefix, Path path) {
    llvm::SmallVector<PathStep, 8> longer(prefix);
    llvm::append_range(longer, path);
    return longer;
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
          closures_.noteBirth(*made, closure);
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

  /// Mapping a dag keeps its shape, and puts each operator and leaf through the body.
  void followMappedDag(Closure closure, Value part, Path path) {
    size_t depth = 0;
    for (; part.is(ValueKind::Dag); ++depth) {
      if (depth == path.size() || path[depth].index >= std::max<size_t>(part.dagSize(), 1))
        return follow(closure[1], path);
      part = part[path[depth].kind == PathStep::Kind::DagOperator ? 0 : path[depth].index + 1];
    }
    Frame::Source source{closure[1], llvm::SmallVector<PathStep, 2>(path.take_front(depth))};
    follow(closures_.bind(closure[2], closure[0], part, source), path.drop_front(depth));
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
          closures_.bind(closure[2], closure[0], element, {closure[1], {PathStep::element(index)}});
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
      total = closures_.bind(closures_.bind(closure[4], closure[2], evaluate(total), {total, {}}),
                             closure[3], element, {closure[1], {PathStep::element(index)}});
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

  Closures &closures_;
  RecordTable &records_;
  Closure end_;
  Trail trail_;
  uint32_t hops_ = 0;
};

} // namespace

Trace trace(Closures &closures, const ValuePath &path) {
  Tracer tracer(closures);
  tracer.followRecord(*path.record, path.steps);
  return tracer.take();
}

Trace trace(Closures &closures, Closure closure) {
  Tracer tracer(closures);
  tracer.follow(closure, {});
  return tracer.take();
}

} // namespace tdlens
