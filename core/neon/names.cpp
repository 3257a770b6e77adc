#include "core/neon/names.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::neon {
namespace {

/// These have both their types written out, and Clang expects them so.
constexpr llvm::StringLiteral finishedNames[] = {"vcvt_f16_f32", "vcvt_f32_f16", "vcvt_f32_f64",
                                                 "vcvt_f64_f32", "vcvt_f32_bf16"};

/// Such as `s16` or `bf16`.
std::string suffixFor(const CType &type, Naming naming) {
  if (naming == Naming::Untyped)
    return "";
  std::string bits = llvm::utostr(type.elementBits);
  switch (type.element) {
  case Element::Float:
    return "f" + bits;
  case Element::BFloat:
    return "bf" + bits;
  case Element::MFloat:
    return "mf" + bits;
  default:
    return (naming == Naming::SignlessBuiltin ? 'i' : adjectiveFor(type.element).front()) + bits;
  }
}

/// What goes before the first `_`.
std::optional<std::string> infixFor(const BaseType &base) {
  std::string infix = base.type.bits == wideBits && !base.letters.contains('H') ? "q" : "";
  if (!base.letters.contains('S'))
    return infix;
  size_t rank = llvm::countr_zero(base.type.elementBits / 8);
  constexpr llvm::StringLiteral registerLetters = "bhsd";
  return rank < registerLetters.size() ? std::optional(infix + registerLetters[rank])
                                       : std::nullopt;
}

std::optional<std::string> decorate(llvm::StringRef name, const Intrinsic &intrinsic, Naming naming,
                                    llvm::StringRef ending) {
  if (llvm::is_contained(finishedNames, name))
    return name.str();
  // The count of `vld1_x2` stays last.
  bool hasCount =
      name.size() >= 3 && name.drop_back().ends_with("_x") && llvm::isDigit(name.back());
  std::string text = name.drop_back(hasCount ? 3 : 0).str();
  if (naming != Naming::Untyped)
    text += "_" + suffixFor(intrinsic.base.type, naming);
  text += name.take_back(hasCount ? 3 : 0);
  if (intrinsic.base.type != intrinsic.operandBase.type)
    text += "_" + suffixFor(intrinsic.operandBase.type, naming);
  text += ending;

  std::optional<std::string> infix = infixFor(intrinsic.base);
  size_t firstBreak = text.find('_');
  if (!infix || (!infix->empty() && firstBreak == std::string::npos))
    return std::nullopt;
  return infix->empty() ? text : text.insert(firstBreak, *infix);
}

Naming publicNaming(const Definition &definition) {
  return definition.naming == Naming::Untyped ? Naming::Untyped : Naming::Typed;
}

} // namespace

std::optional<std::string> mangle(llvm::StringRef name, const Intrinsic &intrinsic) {
  return decorate(name, intrinsic, publicNaming(*intrinsic.definition), "");
}

std::string builtinName(const Intrinsic &intrinsic) {
  const Definition &definition = *intrinsic.definition;
  bool isOverloaded = intrinsic.overloadSlot().has_value();
  // A builtin has one target guard, so only those with the plain one are shared between types.
  std::optional<std::string> name =
      isOverloaded && definition.targetGuard == "neon"
          ? decorate(definition.name, intrinsic, Naming::Untyped, "_v")
          : decorate(definition.name, intrinsic,
                     isOverloaded ? publicNaming(definition) : definition.naming, "");
  return "__builtin_neon_" + name.value_or(intrinsic.name);
}

} // namespace tdlens::neon
