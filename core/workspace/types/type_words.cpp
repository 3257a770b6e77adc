#include "core/workspace/types/type_words.h"

#include "llvm/ADT/StringSwitch.h"

namespace tdlens {

std::string shapeOf(const ValueTypes &types, const MachineType &type) {
  // The library gives `Untyped` a size, which means nothing.
  if (type.bits == 0 || type.name == types[types.known().untyped].name)
    return "";
  std::string scale = type.hasScalableSize ? "vscale × " : "";
  std::string size = scale + counted(type.bits, "bit");
  if (type.isVector)
    return size + ": " + scale + std::to_string(type.lanes) + " × " +
           types[type.element].name.str();
  if (type.isCapability)
    return size + ", capability";
  return size + (type.isInteger ? ", integer" : type.isFloat ? ", floating point" : "");
}

llvm::StringRef meaningOf(const MachineType &type) {
  return llvm::StringSwitch<llvm::StringRef>(type.name)
      .Case("Other", "The type of chains, and of operands that are not values, such as basic "
                     "blocks and condition codes. A pattern's trees leave chains out.")
      .Case("Glue", "Keeps two nodes together in the schedule. A pattern's trees leave it out.")
      .Case("Untyped", "A value that no other type fits, such as a tuple of registers. Its "
                       "register class gives its size.")
      .Case("isVoid", "No value at all.")
      .Case("iPTR", "Stands for the integer type of a pointer. It may stay in a finished pattern.")
      .Case("cPTR",
            "Stands for the capability type of a pointer. It may stay in a finished pattern.")
      .Case("pAny",
            "Stands for any pointer. Inference replaces it with `iPTR`, and with `cPTR` too "
            "if a capability type is legal.")
      .Case("iPTRAny", "Stands for any pointer. Inference replaces it with `iPTR`.")
      .Case("iAny", "Inference replaces it with the legal integer types, vectors included.")
      .Case("fAny", "Inference replaces it with the legal floating-point types, vectors included.")
      .Case("vAny", "Inference replaces it with the legal vector types.")
      .Case("Any", "Inference replaces it with all the legal types.")
      .Default("");
}

} // namespace tdlens
