// Operators on numbers and types, and the choice among the rest.
#include "core/records/folding.h"

#include "core/records/record_printer.h"
#include "core/records/user_regex.h"

#include "llvm/Support/MathExtras.h"

namespace tdlens {
namespace {

Value foldArithmetic(const Application &a) {
  std::optional<int64_t> left = a[0].asInteger();
  std::optional<int64_t> right = a[1].asInteger();
  if (!left || !right)
    return {};
  if (a.op == Op::Div && *right == 0)
    return a.fail("divides " + llvm::Twine(*left) + " by zero");
  if (a.op == Op::Div && *left == INT64_MIN && *right == -1)
    return a.fail("overflows 64 bits");
  if ((a.op == Op::Shl || a.op == Op::Sra || a.op == Op::Srl) && (*right < 0 || *right > 63)) {
    if (!a.dialect().wrapsShifts)
      return a.fail("shifts by 0 to 63 bits, given " + llvm::Twine(*right));
    *right &= 63;
  }

  // Unsigned, so that overflow wraps.
  auto x = static_cast<uint64_t>(*left);
  auto y = static_cast<uint64_t>(*right);
  auto result = [&](uint64_t bits) {
    return a.evaluator.values.integer(static_cast<int64_t>(bits));
  };
  switch (a.op) {
  case Op::Add:
    return result(x + y);
  case Op::Sub:
    return result(x - y);
  case Op::Mul:
    return result(x * y);
  case Op::Div:
    return result(*left / *right);
  case Op::And:
    return result(x & y);
  case Op::Or:
    return result(x | y);
  case Op::Xor:
    return result(x ^ y);
  case Op::Shl:
    return result(x << y);
  case Op::Sra:
    return result(*left >> y);
  default:
    return result(x >> y);
  }
}

Value foldComparison(const Application &a) {
  std::optional<int> order = compare(a[0], a[1], a.op == Op::Eq || a.op == Op::Ne);
  if (!order)
    return {};
  bool holds = *order == 0  ? a.op == Op::Eq || a.op == Op::Le || a.op == Op::Ge
               : *order < 0 ? a.op == Op::Ne || a.op == Op::Le || a.op == Op::Lt
                            : a.op == Op::Ne || a.op == Op::Ge || a.op == Op::Gt;
  return a.evaluator.values.bit(holds);
}

Value foldCond(const Application &a) {
  for (size_t arm = 0; arm < a.operands.size(); arm += 2) {
    std::optional<int64_t> condition = a[arm].asInteger();
    if (!condition)
      return {};
    if (*condition == 0)
      continue;
    if (Value result = a.evaluator.convert(a[arm + 1], a.type))
      return result;
    a.fail("chooses " + quoted(a[arm + 1]) + ", which cannot be made " + quoted(a.type) +
           (a[arm + 1].isConcrete() ? "" : " while its value is unknown"));
    if (Diagnostic *failure = a.evaluator.failureToExplain(Code::BadOperand))
      a.evaluator.noteAwaitedField(*failure, a[arm + 1], a.site);
    return a.evaluator.values.unset();
  }
  return a.fail("has no true condition");
}

Value foldCast(const Application &a) {
  if (a.type->is(TypeKind::String)) {
    if (const Record *record = a[0].asRecord())
      return a.evaluator.values.string(record->name());
    if (std::optional<int64_t> number = a[0].asInteger())
      return a.evaluator.values.string(std::to_string(*number));
  }
  if (a.type->is(TypeKind::Record) && a.has(0, ValueKind::String))
    return foldRecordLookup(a);
  return a.evaluator.convert(a[0], a.type);
}

Value foldIsA(const Application &a) {
  const Type *own = a[0].type();
  const Type *asked = a[1].type();
  if (!own)
    return {};
  bool holds = own->convertsTo(asked);
  // A record that is still unknown may turn out to have more classes than its type promises.
  bool mayYetHold = asked->is(TypeKind::Record) && !a.has(0, ValueKind::Def) &&
                    (!a[0].isConcrete() || asked->convertsTo(own));
  return holds || !mayYetHold ? a.evaluator.values.integer(holds ? 1 : 0) : Value();
}

Value foldSize(const Application &a) {
  if (!a.has(0, ValueKind::List) && !a.has(0, ValueKind::Dag) && !a.has(0, ValueKind::String))
    return {};
  size_t size = a.has(0, ValueKind::Dag) ? a[0].dagSize() : a[0].node().size;
  return a.evaluator.values.integer(a.op == Op::Size ? size : size == 0);
}

/// One who looks back at how a record was made must not see those that came after it.
bool isFromTheFuture(const Application &a, const Record &record) {
  const Record *self = a.setting.self;
  return a.evaluator.role == Evaluator::Role::Observes && self &&
         a.evaluator.records.findDef(self->name()) == self &&
         (record.index() > self->index() || (&record == self && a.op == Op::Instances));
}

Value foldInstances(const Application &a) {
  std::optional<llvm::Regex> pattern = compileRegex(a, a[0].string());
  if (!pattern)
    return {};
  const RecordTable &records = a.evaluator.records;
  const Type *element = a.type->element;
  a.evaluator.spend(records.defs().size() / 4);
  // A regular expression is slow, and most names lack the plain text that it starts with.
  llvm::StringRef required = requiredText(a[0].string());
  auto matches = [&](const Record &record) {
    if (!record.name().contains(required) || isFromTheFuture(a, record))
      return false;
    a.evaluator.spend(64);
    return pattern->match(record.name());
  };
  llvm::SmallVector<Value> found;
  for (const Record *record :
       records.defsOf(element->classes.size() == 1 ? element->classes[0] : nullptr, matches))
    found.push_back(record->value());
  return a.evaluator.list(element, found);
}

} // namespace

Value Application::fail(const llvm::Twine &complaint) const {
  evaluator.fail(Code::BadOperand, spanOf(site), "`!" + formOf(op).spelling + "` " + complaint);
  return evaluator.values.unset();
}

std::optional<int> compare(Value left, Value right, bool allowRecords) {
  std::optional<int64_t> x = left.asInteger();
  std::optional<int64_t> y = right.asInteger();
  if (x && y)
    return static_cast<int>(*x > *y) - static_cast<int>(*x < *y);
  if (left.kind() != right.kind())
    return std::nullopt;
  if (left.kind() == ValueKind::String)
    return left == right ? 0 : left.string().compare(right.string());
  if (left.kind() == ValueKind::Def && allowRecords)
    return left == right ? 0 : 1;
  return std::nullopt;
}

Value foldRecordLookup(const Application &a) {
  if (!a.has(0, ValueKind::String))
    return {};
  Evaluator &evaluator = a.evaluator;
  if (a.op == Op::Instances && (a.setting.final || !a.setting.inRecord))
    return foldInstances(a);

  const Record *record = a.op == Op::Instances ? nullptr : evaluator.records.findDef(a[0]);
  if (!record && !a.setting.final) {
    ++evaluator.openLookups;
    return {};
  }
  if (!record && a.setting.self && a.setting.self->name() == a[0].string())
    record = a.setting.self;

  if (a.op == Op::Exists) {
    bool exists =
        record && record->lineage().type->isA(a[1].type()) && !isFromTheFuture(a, *record);
    return evaluator.values.integer(exists ? 1 : 0);
  }
  if (!record) {
    evaluator.failOnName(
        Code::UnknownName, spanOf(a.site), a[0].string(),
        "there is no record named `" + a[0].string() + "`",
        [&](NearestName &nearest) {
          for (const Record *other : evaluator.records.defs())
            if (other->lineage().type->isA(a.type))
              nearest.consider(other->name());
        },
        false);
    return evaluator.values.unset();
  }
  if (!record->lineage().type->isA(a.type))
    evaluator
        .fail(Code::WrongType, spanOf(a.site),
              "`" + record->name() + "` does not derive from " + quoted(a.type))
        .note(record->span(), "it is defined here");
  return record->value();
}

Value fold(const Application &a) {
  ValueTable &values = a.evaluator.values;
  switch (a.op) {
  case Op::Add:
  case Op::Sub:
  case Op::Mul:
  case Op::Div:
  case Op::And:
  case Op::Or:
  case Op::Xor:
  case Op::Shl:
  case Op::Sra:
  case Op::Srl:
    return foldArithmetic(a);
  case Op::Not:
    return a[0].asInteger() ? values.integer(a[0].asInteger() == 0 ? 1 : 0) : Value();
  case Op::LogTwo:
    if (!a[0].asInteger())
      return {};
    if (*a[0].asInteger() <= 0)
      return a.fail("needs a positive number, given " + quoted(a[0]));
    return values.integer(llvm::Log2_64(*a[0].asInteger()));
  case Op::Eq:
  case Op::Ne:
  case Op::Lt:
  case Op::Le:
  case Op::Gt:
  case Op::Ge:
    return foldComparison(a);
  case Op::If:
    return a[0].asInteger() ? a[a[0].asInteger() != 0 ? 1 : 2] : Value();
  case Op::Cond:
    return foldCond(a);
  case Op::Cast:
    return foldCast(a);
  case Op::IsA:
    return foldIsA(a);
  case Op::Exists:
  case Op::Instances:
    return foldRecordLookup(a);
  case Op::Initialized:
    return a[0].isConcrete() ? values.integer(a[0] == values.unset() ? 0 : 1) : Value();
  case Op::Repr:
    if (const Record *record = a[0].asRecord())
      return a.evaluator.string(recordText(*record));
    return a[0].isConcrete() ? a.evaluator.string(a[0].text()) : Value();
  case Op::Size:
  case Op::Empty:
    return foldSize(a);
  case Op::Foreach:
  case Op::Filter:
  case Op::Foldl:
    return foldIteration(a);
  case Op::StrConcat:
  case Op::Interleave:
  case Op::Substr:
  case Op::Find:
  case Op::Subst:
  case Op::Match:
  case Op::ToLower:
  case Op::ToUpper:
    return foldString(a);
  case Op::Head:
  case Op::Tail:
  case Op::ListConcat:
  case Op::ListSplat:
  case Op::ListRemove:
  case Op::ListFlatten:
  case Op::Range:
  case Op::Element:
  case Op::Slice:
  case Op::ClosedRange:
    return foldList(a);
  default:
    return foldDag(a);
  }
}

} // namespace tdlens
