#include "core/neon/casts.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {

std::optional<CType> readTypeName(Cursor &cursor, Node &node, llvm::StringRef name,
                                  uint32_t argument) {
  CType type = CType::parse(name);
  if (type.isVector() && type.lanes() == 0) {
    cursor.fail(node, Code::NeonBadType, cursor.argument(argument),
                llvm::formatv("`{0}` is not a type", name));
    return std::nullopt;
  }
  if (!type.exists())
    cursor.warn(Code::NeonInvalidC, cursor.argument(argument),
                llvm::formatv("this is read as `{0}`, but C has no such type", type));
  return type;
}

void applyCastStep(Cursor &cursor, Node &cast, llvm::StringRef step, uint32_t argument) {
  if (step == "R") {
    cast.type = cursor.intrinsic().result();
    cast.typedBy = &cursor.intrinsic();
    cast.slot = 0;
    return;
  }
  cast.typedBy = nullptr;
  if (!llvm::is_contained({"U", "S", "H", "D", "8", "32"}, step))
    cast.type = readTypeName(cursor, cast, step, argument);
  else if (!cast.type)
    return;
  else if (step == "U" || step == "S")
    cast.type->element = step == "U" ? Element::Unsigned : Element::Signed;
  else if (step == "H" || step == "D")
    resize(cursor, cast, step == "H" ? narrowBits : wideBits, cursor.argument(argument));
  else if (step == "8")
    cast.type = cast.type->asBytes();
  else if (cast.type->bits > 32)
    cast.type->elementBits = 32;
  else
    cursor.fail(cast, Code::NeonBadType, cursor.argument(argument),
                llvm::formatv("`{0}` is too small for a vector of 32-bit elements", *cast.type));
}

void resize(Cursor &cursor, Node &node, uint32_t bits, const Site &site) {
  node.typedBy = nullptr;
  if (node.type->bits != bits) {
    node.type->bits = bits;
    return;
  }
  Problem *problem = cursor.fail(
      node, Code::NeonBadType, site,
      llvm::formatv("the lanes of `{0}` cannot be {1}, because it is {2} bits wide already",
                    *node.type, bits == wideBits ? "doubled" : "halved", bits));
  if (problem && node.kind == NodeKind::Shuffle)
    cursor.noteType(*problem, node.operands.front());
}

} // namespace tdlens::neon
