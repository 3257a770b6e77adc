#include "core/neon/signatures.h"

#include "core/neon/letters.h"
#include "core/neon/names.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

/// Only AArch64 has 8-bit floats.
std::string archGuardOf(const Intrinsic &intrinsic) {
  constexpr llvm::StringLiteral aarch64 = "defined(__aarch64__)";
  llvm::StringRef guard = intrinsic.definition->archGuard;
  if (intrinsic.base.type.element != Element::MFloat || guard.contains(aarch64))
    return guard.str();
  return guard.empty() ? aarch64.str() : (aarch64 + " && (" + guard + ")").str();
}

bool checkSlot(const Intrinsic &intrinsic, size_t slot, Problems &problems) {
  const Definition &definition = *intrinsic.definition;
  const CType &type = intrinsic.types[slot];
  auto report = [&](Code code, const char *complaint) {
    problems.report(code, definition.site(definition.slots[slot]),
                    explainSlot(intrinsic, slot) + complaint, intrinsic);
    return severityOf(code) != Severity::Error;
  };
  if (type.elementBits == 0)
    return report(Code::NeonBadType, ", whose elements have no width that can be counted");
  if (!type.builtinCode() && definition.statements.empty() && intrinsic.overloadSlot() == slot)
    return report(Code::NeonBadType, ", and no builtin can be overloaded for that");
  return type.exists() || report(Code::NeonInvalidC, ", but C has no such type");
}

} // namespace

bool makeSignature(Intrinsic &intrinsic, Problems &problems) {
  const Definition &definition = *intrinsic.definition;
  for (auto [index, slot] : llvm::enumerate(definition.slots))
    intrinsic.types.push_back(modified(intrinsic.baseOf(index).type, slot.modifiers()));
  intrinsic.archGuard = archGuardOf(intrinsic);
  std::optional<std::string> name = mangle(definition.name, intrinsic);
  intrinsic.name = name.value_or(definition.name.str());
  if (definition.isBroken)
    return false;

  if (!name) {
    problems.report(Code::NeonBadName, definition.site("Name"),
                    intrinsic.base.type.elementBits == wideBits &&
                            intrinsic.base.letters.contains('S')
                        ? "a name has no letter for a scalar of 128 bits"
                        : "this name has no `_`, before which to put the letter for its type",
                    intrinsic);
    return false;
  }
  if (definition.statements.empty() && intrinsic.parameters().empty() && !intrinsic.overloadSlot())
    problems.report(Code::NeonInvalidC, definition.site("Prototype"),
                    "a builtin that returns a scalar needs a parameter, or its call is cut short",
                    intrinsic);
  return llvm::all_of(llvm::seq(intrinsic.types.size()),
                      [&](size_t slot) { return checkSlot(intrinsic, slot, problems); });
}

std::string explainSlot(const Intrinsic &intrinsic, size_t slot) {
  const CType &base = intrinsic.baseOf(slot).type;
  llvm::StringRef written = intrinsic.definition->slots[slot].written;
  if (intrinsic.types[slot] == base)
    return llvm::formatv("`{0}` keeps the base type `{1}`", written, base);
  return llvm::formatv("`{0}` turns the base type `{1}` into `{2}`", written, base,
                       intrinsic.types[slot]);
}

} // namespace tdlens::neon
