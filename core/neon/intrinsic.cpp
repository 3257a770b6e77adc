#include "core/neon/intrinsic.h"

namespace tdlens::neon {

bool Intrinsic::isMacro() const {
  return llvm::any_of(types, [](const CType &type) {
    return type.isImmediate || type.isPointer || (type.isScalar() && type.isHalfFloat());
  });
}

bool Intrinsic::dependsOnByteOrder() const {
  return !definition->isBigEndianSafe &&
         llvm::any_of(types, [](const CType &type) { return type.isVector() && type.lanes() > 1; });
}

std::optional<size_t> Intrinsic::overloadSlot() const {
  if (llvm::any_of(types, [](const CType &type) { return type.isScalar() && !type.isImmediate; }))
    return std::nullopt;
  size_t slot = types.size() - 1;
  while (slot > 0 && !definition->slots[slot].written.contains('!'))
    --slot;
  return slot;
}

std::string Intrinsic::signature() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << result() << ' ' << name << '(';
  llvm::interleaveComma(parameters(), out);
  out << ')';
  return text;
}

} // namespace tdlens::neon
