// What each operator accepts, and the type of its result.
#include "core/records/lowering.h"

namespace tdlens {

using syntax::Expr;

/// Lowers one operation's operands, from left to right.
class Lowering::OperatorTyping {
public:
  OperatorTyping(Lowering &lowering, const Expr &expr, const Type *wanted)
      : lowering_(lowering), evaluator_(lowering.evaluator_), types_(lowering.types_), expr_(expr),
        wanted_(wanted), op_(expr.op), stated_(expr.type ? lowering.lower(*expr.type) : nullptr) {}

  Value lower() {
    const Type *type = resultType();
    if (evaluator_.failed())
      return evaluator_.values.unset();
    // `!add(a, b, c)` is `!add(a, !add(b, c))`.
    if (formOf(op_).maxOperands == anyNumber && op_ != Op::Cond) {
      while (operands_.size() > 2) {
        Value last = build(type, llvm::ArrayRef(operands_).take_back(2));
        operands_.pop_back();
        operands_.back() = last;
      }
    }
    return build(type, operands_);
  }

private:
  Value build(const Type *type, llvm::ArrayRef<Value> operands) {
    return evaluator_.operation(op_, type, operands, &expr_, lowering_.setting());
  }

  bool hasMore() const { return next_ < expr_.operands.size(); }

  /// Lowers the next operand, and returns its type.
  const Type *take(const Type *hint = nullptr) {
    return operands_.emplace_back(lowering_.lower(expr_[next_++], hint)).type();
  }

  /// Blames the last operand unless it is `acceptable`.
  bool require(bool acceptable, const llvm::Twine &what) {
    if (!acceptable)
      evaluator_.fail(Code::WrongType, expr_[next_ - 1].span,
                      "`!" + formOf(op_).spelling + "` needs " + what + " here, given " +
                          quoted(operands_.back().type()));
    return acceptable;
  }

  /// From here on, these return some type even after a failure.
  const Type *takeTyped(const Type *hint = nullptr) {
    const Type *type = take(hint);
    return require(type != nullptr, "a typed value") ? type : types_.integer;
  }

  const Type *takeOneOf(std::initializer_list<TypeKind> kinds, const char *what) {
    const Type *type = take();
    return require(type && llvm::is_contained(kinds, type->kind), what) ? type : types_.dag;
  }

  const Type *takeList() {
    const Type *type = take();
    return require(type && type->is(TypeKind::List), "a list") ? type : types_.listOf(types_.bit);
  }

  /// Returns the type that it has in common with `other`.
  const Type *takeLike(const Type *other) {
    const Type *type = take(other);
    const Type *both = type ? types_.common(other, type) : nullptr;
    if (!both)
      require(false, quoted(other));
    return both ? both : other;
  }

  void takeOrUnset(const Type *type, Value absent = {}) {
    if (!hasMore())
      operands_.push_back(absent);
    else if (const Type *found = take(); found && found != type)
      require(false, quoted(type));
  }

  void takeArgumentKey() { takeOneOf({TypeKind::Int, TypeKind::String}, "a position or a name"); }

  const Type *checked(const Type *result) {
    if (wanted_ && !result->convertsTo(wanted_))
      evaluator_.fail(Code::WrongType, expr_.span,
                      "expected " + quoted(wanted_) + ", but `!" + formOf(op_).spelling +
                          "` gives " + quoted(result));
    return result;
  }

  const Type *uniform(const Type *operand, const Type *result) {
    checked(result);
    while (hasMore())
      takeLike(operand);
    return result;
  }

  /// Adds one arm of `!if` or `!cond` to the type of those before it.
  const Type *takeArm(const Type *earlier) {
    const Type *type = take(wanted_);
    if (!type || !earlier)
      return type ? type : earlier;
    const Type *both = types_.common(earlier, type);
    if (!both)
      require(false, quoted(earlier) + " like the other arm");
    return both;
  }

  const Type *choice() {
    const Type *type = nullptr;
    while (hasMore()) {
      if (op_ == Op::Cond || next_ == 0)
        take();
      type = takeArm(type);
    }
    require(type != nullptr, "at least one typed arm");
    return type;
  }

  bool isOrdered(const Type *type) const {
    return type->convertsTo(types_.integer) || type == types_.string;
  }

  const Type *comparison() {
    checked(types_.bit);
    const Type *first = takeTyped();
    if (op_ == Op::Eq || op_ == Op::Ne)
      require(isOrdered(first) || first->is(TypeKind::Record), "a number, a string or a record");
    else
      require(isOrdered(first), "a number or a string");
    takeLike(first);
    return types_.bit;
  }

  const Type *listCombination() {
    const Type *type = wanted_ && wanted_->is(TypeKind::List) ? wanted_ : checked(takeList());
    while (hasMore())
      type = takeLike(type);
    return type;
  }

  /// `!head`, `!tail` and `!listflatten` go by the first element where there is one to see.
  const Type *listPart() {
    const Type *element = takeList()->element;
    if (Value list = operands_[0]; list.is(ValueKind::List)) {
      if (list.elements().empty() || !list[0].type()) {
        evaluator_.fail(Code::BadOperand, expr_[0].span,
                        "`!" + formOf(op_).spelling + "` needs a list with a typed first element");
        return element;
      }
      element = list[0].type();
    }
    bool unwraps = op_ == Op::Head || (op_ == Op::ListFlatten && element->is(TypeKind::List));
    return unwraps ? element : types_.listOf(element);
  }

  const Type *range() {
    ValueTable &values = evaluator_.values;
    if (takeOneOf({TypeKind::Int, TypeKind::List}, "an int or a list")->is(TypeKind::List)) {
      require(!hasMore(), "an int");
      operands_[0] = evaluator_.operation(Op::Size, types_.integer, operands_, &expr_, {});
    }
    while (hasMore())
      takeOneOf({TypeKind::Int}, "an int");
    if (operands_.size() == 1)
      operands_.insert(operands_.begin(), values.integer(0));
    if (operands_.size() == 2)
      operands_.push_back(values.integer(1));
    return types_.listOf(types_.integer);
  }

  Value takeIteratorName() {
    const Expr &word = expr_[next_++];
    Value name = operands_.emplace_back(evaluator_.values.string(word.text));
    const Draft *record = lowering_.scopes_.record();
    if (word.kind != syntax::ExprKind::Name)
      evaluator_.fail(Code::Syntax, word.span, "expected a name for the iteration variable");
    else if ((record && record->layout.slotOf(name)) || lowering_.scopes_.operatorBinds(name))
      evaluator_.fail(Code::Redefinition, word.span,
                      "`" + word.text + "` is already a field or an iteration variable");
    return name;
  }

  const Type *takeBody(llvm::ArrayRef<std::pair<Value, const Type *>> iterators, const Type *hint) {
    Scopes &scopes = lowering_.scopes_;
    Scopes::Opened scope(scopes, scopes.record(), scopes.recordOwner());
    for (auto [name, type] : iterators)
      scopes.innermost().iterators.push_back(
          {evaluator_.values.variable(name, type, variable_groups::ofIterator(name))});
    return take(hint);
  }

  const Type *mapping() {
    Value name = takeIteratorName();
    const Type *input = op_ == Op::Filter
                            ? takeList()
                            : takeOneOf({TypeKind::List, TypeKind::Dag}, "a list or a dag");
    if (wanted_ && wanted_->kind != input->kind)
      return checked(input);
    if (input->is(TypeKind::Dag)) {
      takeBody({{name, input}}, nullptr);
      return input;
    }
    if (op_ == Op::Filter) {
      takeBody({{name, input->element}}, wanted_ ? types_.integer : nullptr);
      return input;
    }
    const Type *body = takeBody({{name, input->element}}, wanted_ ? wanted_->element : nullptr);
    return require(body != nullptr, "a typed value") ? types_.listOf(body) : input;
  }

  const Type *accumulation() {
    const Type *total = takeTyped();
    const Type *element = takeList()->element;
    Value totalName = takeIteratorName();
    Value elementName = takeIteratorName();
    if (takeBody({{totalName, total}, {elementName, element}}, nullptr) != total)
      require(false, "exactly " + quoted(total) + ", the type of its start value,");
    return total;
  }

  const Type *dagAssembly() {
    take();
    const Type *arguments = take();
    require(!arguments || arguments->is(TypeKind::List), "a list");
    takeOrUnset(types_.listOf(types_.string));
    require(arguments || operands_.back().type(), "a list of names");
    return types_.dag;
  }

  const Type *resultType();

  Lowering &lowering_;
  Evaluator &evaluator_;
  TypeTable &types_;
  const Expr &expr_;
  const Type *wanted_;
  Op op_;
  const Type *stated_;
  size_t next_ = 0;
  llvm::SmallVector<Value, 8> operands_;
};

const Type *Lowering::OperatorTyping::resultType() {
  ValueTable &values = evaluator_.values;
  switch (op_) {
  case Op::Eq:
  case Op::Ne:
  case Op::Lt:
  case Op::Le:
  case Op::Gt:
  case Op::Ge:
    return comparison();
  case Op::Not:
  case Op::LogTwo:
  case Op::Initialized:
    take();
    return types_.integer;
  case Op::If:
  case Op::Cond:
    return choice();
  case Op::Foreach:
  case Op::Filter:
    return mapping();
  case Op::Foldl:
    return accumulation();

  case Op::Cast:
    take();
    return stated_;
  case Op::IsA:
  case Op::Exists:
    op_ == Op::IsA ? take() : takeOneOf({TypeKind::String}, "a record's name");
    operands_.push_back(values.typeOperand(stated_));
    return types_.integer;
  case Op::Instances:
    if (hasMore())
      takeOneOf({TypeKind::String}, "a regular expression");
    else
      operands_.push_back(values.string(".*"));
    return types_.listOf(stated_);

  case Op::Repr:
  case Op::ToLower:
  case Op::ToUpper:
  case Op::GetDagOpName:
    take();
    return types_.string;
  case Op::StrConcat:
    return uniform(types_.string, types_.string);
  case Op::Match:
    return uniform(types_.string, types_.bit);
  case Op::Interleave:
    require(isOrdered(takeList()->element), "a list of strings or numbers");
    takeOneOf({TypeKind::String}, "a string");
    return checked(types_.string);
  case Op::Substr:
    takeOrUnset(types_.string);
    takeOrUnset(types_.integer);
    takeOrUnset(types_.integer, values.integer(INT64_MAX));
    return checked(types_.string);
  case Op::Find:
    takeOrUnset(types_.string);
    takeOrUnset(types_.string);
    takeOrUnset(types_.integer, values.integer(0));
    return checked(types_.integer);
  case Op::Subst:
    take();
    take(wanted_);
    return takeTyped(wanted_);

  case Op::Size:
  case Op::Empty:
    takeOneOf({TypeKind::List, TypeKind::String, TypeKind::Dag}, "a list, a string or a dag");
    return types_.integer;
  case Op::Head:
  case Op::Tail:
  case Op::ListFlatten:
    return listPart();
  case Op::ListConcat:
  case Op::ListRemove:
    return listCombination();
  case Op::ListSplat: {
    const Type *list = checked(types_.listOf(takeTyped()));
    takeOneOf({TypeKind::Int}, "an int");
    return list;
  }
  case Op::Range:
    return range();

  case Op::Con:
    return uniform(types_.dag, types_.dag);
  case Op::Dag:
    return dagAssembly();
  case Op::GetDagOp:
    take();
    if (stated_ && !stated_->is(TypeKind::Record))
      evaluator_.fail(Code::WrongType, expr_.type->span, "a dag's operator can only be a record");
    return stated_ ? stated_ : types_.anyRecord;
  case Op::SetDagOp:
  case Op::SetDagOpName:
    takeLike(types_.dag);
    takeLike(op_ == Op::SetDagOp ? types_.anyRecord : types_.string);
    return checked(types_.dag);
  case Op::GetDagArg:
    takeLike(types_.dag);
    require(isOrdered(takeTyped()), "a position or a name");
    return checked(stated_);
  case Op::GetDagName:
    takeLike(types_.dag);
    takeLike(types_.integer);
    return checked(types_.string);
  case Op::SetDagArg:
  case Op::SetDagName:
    take();
    takeArgumentKey();
    if (op_ == Op::SetDagArg)
      take();
    else
      takeOrUnset(types_.string);
    return types_.dag;
  default:
    return uniform(types_.integer, types_.integer);
  }
}

Value Lowering::operation(const Expr &expr, const Type *wanted) {
  return OperatorTyping(*this, expr, wanted).lower();
}

} // namespace tdlens
