#include "core/records/lowering.h"

namespace tdlens {

using syntax::Expr;
using syntax::ExprKind;

Value Lowering::mismatch(const Expr &expr, const llvm::Twine &what, Value found) {
  evaluator_.fail(Code::WrongType, expr.span,
                  "expected " + what + ", found " + quoted(found.type()));
  return values_.unset();
}

Value Lowering::lower(const Expr &expr, const Type *wanted, Words words) {
  if (evaluator_.failed())
    return values_.unset();
  Meaning meaning =
      expr.kind == ExprKind::Name ? name(expr, words) : Meaning{lowerUnnamed(expr, wanted, words)};
  evaluator_.records.setMeaning(expr, meaning);
  return meaning.value;
}

Value Lowering::lowerUnnamed(const Expr &expr, const Type *wanted, Words words) {
  switch (expr.kind) {
  case ExprKind::Integer:
    return values_.integer(expr.number);
  case ExprKind::Binary:
    return values_.bits(std::min<size_t>(expr.text.size() - 2, limits::bitsWidth), expr.number);
  case ExprKind::String:
  case ExprKind::Code:
    return evaluator_.string(expr.text, expr.kind == ExprKind::Code);
  case ExprKind::Bits:
    return bits(expr);
  case ExprKind::List:
    return list(expr, wanted);
  case ExprKind::Dag:
    return dag(expr);
  case ExprKind::Labelled:
    return expr.operands.empty() ? values_.unset() : lower(expr[0]);
  case ExprKind::Reference:
    return instance(expr);
  case ExprKind::Operation:
    return operation(expr, wanted);
  case ExprKind::Range:
    return range(expr);
  case ExprKind::BitSelection:
    return bitSelection(expr, lower(expr[0], wanted, words));
  case ExprKind::Subscript:
    return subscript(expr, lower(expr[0], wanted, words));
  case ExprKind::Field:
    return field(expr, lower(expr[0], wanted, words));
  case ExprKind::Paste:
    return paste(expr, lower(expr[0], wanted, words), wanted);
  default:
    return values_.unset();
  }
}

const Type *Lowering::lower(const syntax::TypeExpr &type) {
  switch (type.kind) {
  case syntax::TypeKind::Bit:
    return types_.bit;
  case syntax::TypeKind::Int:
    return types_.integer;
  case syntax::TypeKind::String:
    return types_.string;
  case syntax::TypeKind::Dag:
    return types_.dag;
  case syntax::TypeKind::List:
    return types_.listOf(lower(*type.element));
  case syntax::TypeKind::Bits:
    if (static_cast<uint64_t>(type.width) <= limits::bitsWidth)
      return types_.bits(type.width);
    evaluator_.fail(Code::LimitReached, type.span,
                    "bits can be 0 to " + llvm::Twine(limits::bitsWidth) + " wide");
    return types_.integer;
  case syntax::TypeKind::Named:
    break;
  }
  if (const Type *alias = evaluator_.records.typeAliases.lookup(values_.findString(type.name)))
    return alias;
  const Class *named = findClass(type.name, type.span);
  return named ? named->type : types_.anyRecord;
}

Meaning Lowering::name(const Expr &expr, Words words) {
  Value word = values_.string(expr.text);
  if (Meaning local = scopes_.lookUp(word, values_); local.value)
    return local;
  if (words == Words::MayBeText)
    return {word};
  if (const Record *record = evaluator_.records.findDef(word))
    return {record->value()};
  if (NamedValue global = evaluator_.records.globals.lookup(word); global.value)
    return {global.value, global.statement};

  // A record may name itself. It is looked up once it is complete, and has all its classes.
  const Draft *self = scopes_.record();
  if (self && self->name == word && !scopes_.recordOwner() && !scopes_.inMulticlass())
    return {values_.compound(ValueKind::Operation, Op::Cast, self->lineage->type, word, &expr)};

  const RecordTable &records = evaluator_.records;
  bool isClass = records.classes.contains(word);
  evaluator_.failOnName(Code::UnknownName, expr.span, expr.text,
                        "`" + expr.text +
                            (isClass ? "` is a class, not a value" : "` is not defined"),
                        [&](NearestName &nearest) {
                          scopes_.offerNames(nearest);
                          for (const Record *record : records.defs())
                            nearest.consider(record->name());
                          for (Value global : llvm::make_first_range(records.globals))
                            nearest.consider(global.string());
                        });
  return {values_.unset()};
}

Value Lowering::bits(const Expr &expr) {
  llvm::SmallVector<Value, 32> highestFirst;
  for (const Expr *operand : expr.operands) {
    Value value = lower(*operand);
    bool spreads = value.is(ValueKind::Bits) ||
                   (value.is(ValueKind::Variable) && hasType(value, TypeKind::Bits));
    if (spreads) {
      for (uint32_t index = value.type()->width; index-- > 0;)
        highestFirst.push_back(evaluator_.bitAt(value, index));
    } else if (!highestFirst.emplace_back(evaluator_.cast(value, types_.bit, operand))) {
      return mismatch(*operand, "a bit", value);
    }
    if (highestFirst.size() > limits::bitsWidth) {
      evaluator_.fail(Code::LimitReached, expr.span,
                      "this is more than " + llvm::Twine(limits::bitsWidth) + " bits wide");
      return values_.unset();
    }
  }
  std::reverse(highestFirst.begin(), highestFirst.end());
  return evaluator_.checked(values_.bits(highestFirst));
}

Value Lowering::list(const Expr &expr, const Type *wanted) {
  if (wanted && !wanted->is(TypeKind::List)) {
    evaluator_.fail(Code::WrongType, expr.span, "expected " + quoted(wanted) + ", found a list");
    return values_.unset();
  }
  const Type *wantedElement = wanted ? wanted->element : nullptr;
  llvm::SmallVector<Value, 16> elements;
  const Type *element = nullptr;
  for (const Expr *operand : expr.operands) {
    Value value = elements.emplace_back(lower(*operand, wantedElement));
    if (!value.type())
      continue;
    const Type *both = element ? types_.common(element, value.type()) : value.type();
    if (!both)
      return mismatch(*operand, quoted(element) + " like the elements before it", value);
    element = both;
  }

  const Type *stated = expr.type ? lower(*expr.type) : nullptr;
  for (const Type *required : {stated, wantedElement}) {
    if (required && element && !element->convertsTo(required)) {
      const auto *odd = llvm::find_if(elements, [&](Value value) {
        return value.type() && !value.type()->convertsTo(required);
      });
      if (odd != elements.end())
        return mismatch(expr[odd - elements.begin()], quoted(required), *odd);
      evaluator_.fail(Code::WrongType, expr.span,
                      "expected a list of " + quoted(required) + ", found one of " +
                          quoted(element));
    }
    if (required && (required == stated || !element))
      element = required;
  }
  if (element)
    return evaluator_.list(element, elements);
  evaluator_.fail(Code::WrongType, expr.span,
                  "nothing gives this list a type; state one after it, as in `[]<int>`");
  return values_.unset();
}

Value Lowering::dag(const Expr &expr) {
  size_t count = expr.operands.size();
  llvm::SmallVector<Value, 32> parts(2 * count);
  for (auto [index, operand] : llvm::enumerate(expr.operands)) {
    parts[index] = lower(*operand);
    if (operand->kind == ExprKind::Labelled)
      parts[count + index] = values_.string(operand->text);
  }
  return evaluator_.checked(values_.compound(ValueKind::Dag, {}, types_.dag, parts));
}

Value Lowering::instance(const Expr &expr) {
  const Class *parent = findClass(expr.text, expr.span);
  return parent ? evaluator_.instance(parent->type, arguments(expr, *parent), &expr)
                : values_.unset();
}

Value Lowering::bitSelection(const Expr &expr, Value whole) {
  llvm::SmallVector<uint32_t, 16> selected = indices(expr.operands.drop_front());
  if (!whole.is(ValueKind::Int) && !hasType(whole, TypeKind::Bits))
    return mismatch(expr[0], "bits, or an int whose value is known", whole);
  uint32_t width = whole.is(ValueKind::Int) ? 64 : whole.type()->width;
  llvm::SmallVector<Value, 32> chosen;
  for (uint32_t index : llvm::reverse(selected)) {
    if (index >= width) {
      evaluator_.fail(Code::BadRange, expr.span,
                      "there is no bit " + llvm::Twine(index) + " in " + quoted(whole.type()));
      return values_.unset();
    }
    chosen.push_back(evaluator_.bitAt(whole, index));
  }
  return evaluator_.checked(values_.bits(chosen));
}

Value Lowering::subscript(const Expr &expr, Value list) {
  if (!hasType(list, TypeKind::List))
    return mismatch(expr[0], "a list", list);

  // Runs of single indices become lists, and all the lists are joined.
  const Type *indexList = types_.listOf(types_.integer);
  llvm::SmallVector<Value, 8> run;
  Value joined;
  auto join = [&](Value next) {
    joined =
        joined ? evaluator_.operation(Op::ListConcat, indexList, {joined, next}, &expr, {}) : next;
  };
  auto endRun = [&] {
    if (!run.empty())
      join(evaluator_.list(types_.integer, std::exchange(run, {})));
  };
  for (const Expr *piece : expr.operands.drop_front()) {
    Value value = lower(*piece);
    if (value.type() == types_.integer) {
      run.push_back(value);
    } else if (value.type() == indexList) {
      endRun();
      join(value);
    } else {
      return mismatch(*piece, "`int` or `list<int>`", value);
    }
  }
  if (!joined && run.size() == 1 && !expr.trailingComma)
    return evaluator_.operation(Op::Element, list.type()->element, {list, run[0]}, &expr, {});
  endRun();
  return evaluator_.operation(Op::Slice, list.type(), {list, joined}, &expr, {});
}

Value Lowering::range(const Expr &expr) {
  std::array<Value, 2> ends{lower(expr[0]), lower(expr[1])};
  for (auto [index, end] : llvm::enumerate(ends))
    if (end.type() != types_.integer)
      return mismatch(expr[index], "`int`", end);
  return evaluator_.operation(Op::ClosedRange, types_.listOf(types_.integer), ends, &expr, {});
}

Value Lowering::field(const Expr &expr, Value record) {
  Value name = values_.string(expr.text);
  const Type *type = nullptr;
  if (const Record *def = record.asRecord()) {
    if (auto slot = def->layout().slotOf(name))
      type = def->layout()[*slot].type;
  } else if (record.type()) {
    type = record.type()->fieldType(name);
  }
  if (type)
    return evaluator_.fieldOf(record, name, type, &expr, {});
  evaluator_.failOnName(Code::UnknownField,
                        {expr.span.end - static_cast<uint32_t>(expr.text.size()), expr.span.end},
                        expr.text,
                        (record.isConcrete() ? quoted(record) : quoted(record.type())) +
                            " has no field `" + expr.text + "`",
                        [&](NearestName &nearest) {
                          if (const Record *def = record.asRecord())
                            nearest.consider(def->layout());
                          else if (record.type())
                            for (const Class *each : record.type()->classes)
                              nearest.consider(each->body.layout);
                        });
  return values_.unset();
}

Value Lowering::paste(const Expr &expr, Value left, const Type *wanted) {
  bool trailing = expr.operands.size() == 1;
  if (hasType(left, TypeKind::List))
    return trailing ? left
                    : evaluator_.operation(Op::ListConcat, left.type(),
                                           {left, lower(expr[1], wanted)}, &expr, {});
  Value first = pastedText(expr[0], left);
  Value second = trailing ? values_.emptyString()
                          : pastedText(expr[1], lower(expr[1], nullptr, Words::MayBeText));
  return evaluator_.operation(Op::StrConcat, types_.string, {first, second}, &expr, {});
}

Value Lowering::pastedText(const Expr &expr, Value value) {
  if (!value.type())
    return mismatch(expr, "something to paste", value);
  if (value.type() == types_.string)
    return value;
  return evaluator_.operation(Op::Cast, types_.string, value, &expr, {});
}

uint32_t Lowering::index(const Expr &expr, Value value) {
  if (!value.is(ValueKind::Int))
    evaluator_.fail(Code::BadRange, expr.span,
                    "a range needs an int whose value is known here, given " + quoted(value));
  else if (static_cast<uint64_t>(value.node().number) > UINT32_MAX)
    evaluator_.fail(Code::BadRange, expr.span, "a range cannot include " + quoted(value));
  return evaluator_.failed() ? 0 : value.node().number;
}

Indices Lowering::indices(llvm::ArrayRef<const Expr *> ranges) {
  return indicesIn(evaluator_, ranges, [&](const Expr &end) { return index(end, lower(end)); });
}

Indices indicesIn(Evaluator &evaluator, llvm::ArrayRef<const Expr *> ranges,
                  llvm::function_ref<uint32_t(const Expr &)> numberOf) {
  Indices result;
  for (const Expr *piece : ranges) {
    bool isRange = piece->kind == ExprKind::Range;
    uint32_t first = numberOf(isRange ? (*piece)[0] : *piece);
    uint32_t last = isRange ? numberOf((*piece)[1]) : first;
    uint64_t distance = std::max(first, last) - std::min(first, last);
    if (!evaluator.allowsLength(result.size() + distance + 1, piece))
      return {};
    evaluator.spend(distance);
    for (uint32_t step = 0; step <= distance; ++step)
      result.push_back(first < last ? first + step : first - step);
  }
  return result;
}

Value Lowering::loopList(const syntax::Statement &loop) {
  if (loop.value && loop.value->kind != ExprKind::Range) {
    Value value = lower(*loop.value);
    if (hasType(value, TypeKind::List))
      return value;
    if (!value.is(ValueKind::Int))
      mismatch(*loop.value, "a list or a range", value);
    return values_.list(types_.integer, values_.integer(index(*loop.value, value)));
  }
  llvm::SmallVector<Value, 32> numbers;
  for (uint32_t number : indices(loop.value ? llvm::ArrayRef(loop.value) : loop.ranges))
    numbers.push_back(values_.integer(number));
  return values_.list(types_.integer, numbers);
}

} // namespace tdlens
