#include "core/neon/c_type.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

struct ElementFacts {
  llvm::StringLiteral stem;
  llvm::StringLiteral adjective;
  llvm::StringLiteral noun;
  /// The sum of the widths that it comes in.
  uint32_t widths;
};

/// In the order of `Element`.
constexpr ElementFacts elementFacts[] = {
    {"void", "void", "", 0},
    {"int", "signed", "integer", 8 + 16 + 32 + 64},
    {"uint", "unsigned", "integer", 8 + 16 + 32 + 64},
    {"float", "floating-point", "number", 16 + 32 + 64},
    {"poly", "polynomial", "value", 8 + 16 + 64 + 128},
    {"bfloat", "brain floating-point", "number", 16},
    {"mfloat", "modal floating-point", "number", 8},
    {"fpm_t", "a floating-point mode", "", 0},
};

const ElementFacts &factsOf(Element element) { return elementFacts[static_cast<size_t>(element)]; }

/// Whether its name says nothing of its other properties.
bool isOpaque(const CType &type) { return factsOf(type.element).widths == 0; }

uint32_t consumeNumber(llvm::StringRef &text) {
  uint32_t number = 0;
  return text.consumeInteger(10, number) ? 0 : number;
}

} // namespace

CType CType::asBytes() const {
  CType bytes = *this;
  bytes.element = Element::Signed;
  bytes.elementBits = 8;
  return bytes;
}

bool CType::operator==(const CType &other) const {
  auto spelled = [](const CType &type) {
    return std::tuple(type.elementBits, type.isVector(), type.isVector() ? type.lanes() : 0,
                      std::max(type.vectors, 1U), type.isConst, type.isPointer);
  };
  return element == other.element && (isOpaque(*this) || spelled(*this) == spelled(other));
}

llvm::raw_ostream &operator<<(llvm::raw_ostream &out, const CType &type) {
  out << factsOf(type.element).stem;
  if (isOpaque(type))
    return out;
  out << type.elementBits;
  if (type.isVector())
    out << 'x' << type.lanes();
  if (type.vectors > 1)
    out << 'x' << type.vectors;
  return out << (type.isConst ? "_t const" : "_t") << (type.isPointer ? " *" : "");
}

std::string CType::name() const { return llvm::formatv("{0}", *this); }

llvm::StringRef adjectiveFor(Element element) { return factsOf(element).adjective; }

std::string CType::inWords() const {
  const ElementFacts &facts = factsOf(element);
  if (isOpaque(*this))
    return isVoid() ? "nothing" : facts.adjective.str();
  if (isImmediate)
    return "an integer constant";
  std::string one = llvm::formatv("{0} {1}-bit {2}", facts.adjective, elementBits, facts.noun);
  if (isPointer)
    return llvm::formatv("a pointer to {0}{1}s", isConst ? "constant " : "", one);
  if (isScalar())
    return "one " + one;
  std::string vector = llvm::formatv("{0} {1}{2}", lanes(), one, lanes() == 1 ? "" : "s");
  return vectors == 1 ? vector : llvm::formatv("{0} vectors of {1}", vectors, vector).str();
}

bool CType::exists() const {
  if (isOpaque(*this))
    return true;
  if (!llvm::has_single_bit(elementBits) || (factsOf(element).widths & elementBits) == 0)
    return false;
  if (!isVector())
    return vectors <= 1;
  return (bits == narrowBits || bits == wideBits) && elementBits <= narrowBits && vectors <= 4;
}

std::optional<uint32_t> CType::builtinCode() const {
  if (elementBits < 8 || elementBits > wideBits)
    return std::nullopt;
  // The codes are those of Clang's `NeonTypeFlags`.
  constexpr uint32_t polynomials[] = {4, 5, 5, 6, 7};
  constexpr uint32_t unsignedFlag = 16;
  constexpr uint32_t wideFlag = 32;
  uint32_t rank = llvm::countr_zero(elementBits / 8);
  uint32_t width = bits == wideBits ? wideFlag : 0;
  switch (element) {
  case Element::Unsigned:
    return width | unsignedFlag | rank;
  case Element::Polynomial:
    return width | polynomials[rank];
  case Element::Float:
    return width | (7 + rank);
  case Element::BFloat:
    return width | 11;
  case Element::MFloat:
    return width | 12;
  default:
    return width | rank;
  }
}

CType CType::parse(llvm::StringRef name) {
  CType type{name.consume_front("u") ? Element::Unsigned : Element::Signed};
  llvm::StringRef rest = name.substr(factsOf(Element::Signed).stem.size());
  for (Element element : {Element::Float, Element::Polynomial, Element::BFloat, Element::MFloat})
    if (name.starts_with(factsOf(element).stem))
      std::tie(type.element, rest) = std::pair(element, name.substr(factsOf(element).stem.size()));

  type.bits = type.elementBits = consumeNumber(rest);
  if (rest.consume_front("x")) {
    type.bits *= consumeNumber(rest);
    type.vectors = rest.consume_front("x") ? consumeNumber(rest) : 1;
  }
  return type;
}

} // namespace tdlens::neon
