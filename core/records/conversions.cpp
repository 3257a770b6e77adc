#include "core/records/evaluator.h"

namespace tdlens {
namespace {

/// Either reading will do, signed or unsigned.
bool fitsIn(int64_t number, uint32_t width) {
  return width >= 64 || number >> width == 0 || number >> ((width - 1) % 64) == -1;
}

bool isOneBitWide(const Type *type) { return type->is(TypeKind::Bits) && type->width == 1; }

} // namespace

Value Evaluator::convert(Value value, const Type *type) {
  const Type *own = value.type();
  if (!own || own == type)
    return value;
  if (value.kind() == ValueKind::List)
    return type->is(TypeKind::List) ? convertList(value, type) : Value();
  if (own->isA(type))
    return value;
  if (own->is(TypeKind::Bit) && isOneBitWide(type))
    return values.bits(value);
  if (value.kind() == ValueKind::Bits && type->is(TypeKind::Bit))
    return own->width == 1 ? value[0] : Value();

  std::optional<int64_t> number = value.asInteger();
  if (!number)
    return {};
  if (type->is(TypeKind::Int))
    return values.integer(*number);
  if (value.kind() != ValueKind::Int)
    return {};
  if (type->is(TypeKind::Bit) && (*number == 0 || *number == 1))
    return values.bit(*number == 1);
  if (type->is(TypeKind::Bits) && fitsIn(*number, type->width))
    return values.bits(type->width, *number);
  return {};
}

Value Evaluator::convertList(Value list, const Type *type) {
  llvm::SmallVector<Value, 16> elements;
  spend(list.elements().size());
  for (Value element : list.elements())
    if (!elements.emplace_back(convert(element, type->element)))
      return {};
  return list.elements().equals(elements) ? list : values.list(type->element, elements);
}

Value Evaluator::cast(Value value, const Type *type, const syntax::Expr *site) {
  if (!value.type() || value.type()->isA(type))
    return value;
  if (Value converted = convert(value, type))
    return converted;
  if (!value.type()->convertsTo(type))
    return {};
  return checked(values.compound(ValueKind::Operation, Op::Cast, type, value, site));
}

Value Evaluator::refit(Value value, const Type *type, const syntax::Expr *site) {
  Value result = cast(value, type, site);
  if (!result || !type->is(TypeKind::Bits) || result.is(ValueKind::Bits))
    return result;
  spend(type->width);
  llvm::SmallVector<Value, 64> bits(type->width);
  for (auto [index, bit] : llvm::enumerate(bits))
    bit = bitAt(result, index);
  return values.bits(bits);
}

Value Evaluator::bitAt(Value value, uint32_t index) {
  switch (value.kind()) {
  case ValueKind::Unset:
  case ValueKind::Bit:
  case ValueKind::BitOf:
    return value;
  case ValueKind::Int:
    return values.bit(((value.node().number >> (index % 64)) & 1) != 0);
  case ValueKind::Bits:
    if (index < value.elements().size())
      return value[index];
    fail(Code::BadRange, {}, quoted(value) + " has no bit " + llvm::Twine(index));
    return values.unset();
  default:
    // llvm-tblgen prints `!cond(…){0}` even where the result is a single bit.
    bool standsAlone = value.type()->is(TypeKind::Bit) && !value.isOperation(Op::Cond) &&
                       !value.isOperation(Op::Foldl);
    return standsAlone ? value : values.bitOf(value, index);
  }
}

} // namespace tdlens
