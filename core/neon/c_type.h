// The C types of NEON, such as `int16x4_t`, `float32x4x2_t` or `poly8_t const *`.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdint>
#include <optional>
#include <string>

namespace tdlens::neon {

/// `FloatMode` is `fpm_t`, the value of the floating-point mode register.
enum class Element : uint8_t {
  Void,
  Signed,
  Unsigned,
  Float,
  Polynomial,
  BFloat,
  MFloat,
  FloatMode
};

inline constexpr uint32_t narrowBits = 64;
inline constexpr uint32_t wideBits = 128;

/// Each modifier changes one property and keeps the rest, so a scalar or `void` still has a width.
struct CType {
  Element element = Element::Void;
  bool isImmediate = false;
  bool isConst = false;
  bool isPointer = false;
  uint32_t elementBits = 0;
  /// The width of one vector.
  uint32_t bits = 0;
  /// None for a scalar, and several for a struct of vectors.
  uint32_t vectors = 0;

  bool isVoid() const { return element == Element::Void; }
  bool isScalar() const { return !isVoid() && !isPointer && vectors == 0; }
  bool isVector() const { return !isVoid() && !isPointer && vectors > 0; }
  bool isHalfFloat() const { return element == Element::Float && elementBits == 16; }
  uint32_t lanes() const { return elementBits == 0 ? 0 : bits / elementBits; }
  /// The same width in signed bytes.
  CType asBytes() const;

  /// Whether the two are spelled alike.
  bool operator==(const CType &other) const;
  std::string name() const;
  /// Such as "8 signed 16-bit integers".
  std::string inWords() const;
  /// Whether Clang's headers declare it. Modifiers can also make `int4x16_t` or `float8x8_t`.
  bool exists() const;
  /// The number by which an overloaded builtin knows it, if there is one.
  std::optional<uint32_t> builtinCode() const;

  /// Makes the best of any text. The text was a type if the result has that name.
  static CType parse(llvm::StringRef name);
};

llvm::raw_ostream &operator<<(llvm::raw_ostream &out, const CType &type);
/// Such as "signed" or "floating-point".
llvm::StringRef adjectiveFor(Element element);

} // namespace tdlens::neon
