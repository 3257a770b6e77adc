#include "core/neon/letters.h"

#include "core/neon/limits.h"

#include "llvm/ADT/STLExtras.h"

namespace tdlens::neon {
namespace {

void keep(CType &) {}
template <Element element> void become(CType &type) { type.element = element; }
template <uint32_t bits> void setElementBits(CType &type) { type.elementBits = bits; }
template <uint32_t bits> void setBits(CType &type) { type.bits = bits; }
template <uint32_t count> void setVectors(CType &type) { type.vectors = count; }

template <Element element, uint32_t bits> void becomeSized(CType &type) {
  type.element = element;
  type.elementBits = bits;
}

template <Element element, uint32_t bits> void becomeScalar(CType &type) {
  becomeSized<element, bits>(type);
  type.bits = bits;
  type.vectors = 0;
}

constexpr Letter typeAlphabet[] = {
    {'Q', "a 128-bit vector", false, setBits<wideBits>},
    {'H', "a 128-bit vector, with no `q` in the name", false, setBits<wideBits>},
    {'S', "named as a scalar, with `b`, `h`, `s` or `d`", false, keep},
    {'U', "unsigned", true, become<Element::Unsigned>},
    {'P', "polynomial", true, become<Element::Polynomial>},
    {'c', "8-bit elements", false, setElementBits<8>},
    {'s', "16-bit elements", false, setElementBits<16>},
    {'i', "32-bit elements", false, setElementBits<32>},
    {'l', "64-bit elements", false, setElementBits<64>},
    {'k', "128-bit elements", false,
     [](CType &type) {
       type.elementBits = wideBits;
       type.vectors = type.element == Element::Polynomial ? 0 : 1;
     }},
    {'h', "16-bit floats", true, becomeSized<Element::Float, 16>},
    {'f', "32-bit floats", true, becomeSized<Element::Float, 32>},
    {'d', "64-bit floats", true, becomeSized<Element::Float, 64>},
    {'b', "16-bit brain floats", true, becomeSized<Element::BFloat, 16>},
    {'m', "8-bit modal floats", true, becomeSized<Element::MFloat, 8>},
};

constexpr Letter modifierAlphabet[] = {
    {'.', "the base type", false, keep},
    {'v', "void", true, become<Element::Void>},
    {'S', "signed", true, become<Element::Signed>},
    {'U', "unsigned", true, become<Element::Unsigned>},
    {'F', "floating-point", true, become<Element::Float>},
    {'P', "polynomial", true, become<Element::Polynomial>},
    {'B', "16-bit brain floats", true, becomeSized<Element::BFloat, 16>},
    {'p', "unsigned if it is polynomial", false,
     [](CType &type) {
       if (type.element == Element::Polynomial)
         type.element = Element::Unsigned;
     }},
    {'V', "a floating-point mode", true,
     [](CType &type) {
       type = {};
       becomeScalar<Element::FloatMode, 64>(type);
     }},
    {'I', "an immediate", true,
     [](CType &type) {
       becomeScalar<Element::Signed, 32>(type);
       type.isImmediate = true;
     }},
    // No later letter can bring back a width that has gone out of range, so 0 stands for that.
    {'>', "elements twice as wide", false,
     [](CType &type) { type.elementBits = type.elementBits * 2 % (2 * limits::neonElementBits); }},
    {'<', "elements half as wide", false, [](CType &type) { type.elementBits /= 2; }},
    {'Q', "a 128-bit vector", false, setBits<wideBits>},
    {'q', "a 64-bit vector", false, setBits<narrowBits>},
    {'1', "a scalar", false, setVectors<0>},
    {'2', "a struct of 2 vectors", false, setVectors<2>},
    {'3', "a struct of 3 vectors", false, setVectors<3>},
    {'4', "a struct of 4 vectors", false, setVectors<4>},
    {'*', "a pointer", false, [](CType &type) { type.isPointer = true; }},
    {'c', "const", false, [](CType &type) { type.isConst = true; }},
    {'!', "picks the builtin's overload", false, keep},
};

CType applyAll(llvm::ArrayRef<Letter> alphabet, llvm::StringRef letters, CType type) {
  for (char letter : letters)
    if (const Letter *known = findLetter(alphabet, letter))
      known->apply(type);
  return type;
}

} // namespace

llvm::ArrayRef<Letter> typeLetters() { return typeAlphabet; }
llvm::ArrayRef<Letter> modifierLetters() { return modifierAlphabet; }

const Letter *findLetter(llvm::ArrayRef<Letter> alphabet, char letter) {
  const Letter *found =
      llvm::find_if(alphabet, [&](const Letter &each) { return each.letter == letter; });
  return found == alphabet.end() ? nullptr : found;
}

CType baseTypeOf(llvm::StringRef letters) {
  return applyAll(typeAlphabet, letters,
                  {.element = Element::Signed, .bits = narrowBits, .vectors = 1});
}

CType modified(CType type, llvm::StringRef modifiers) {
  return applyAll(modifierAlphabet, modifiers, type);
}

} // namespace tdlens::neon
