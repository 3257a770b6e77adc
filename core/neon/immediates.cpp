#include "core/neon/immediates.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

const CType *parameterAt(const Intrinsic &intrinsic, int64_t index) {
  llvm::ArrayRef<CType> parameters = intrinsic.parameters();
  return index >= 0 && index < std::ssize(parameters) ? &parameters[index] : nullptr;
}

/// A check counts the operands of the builtin, which takes a struct as its vectors, and first of
/// all the address for a struct that it returns.
std::optional<size_t> checkedImmediate(const Intrinsic &intrinsic, const ImmediateCheck &check) {
  int64_t operand = intrinsic.result().vectors > 1 ? 1 : 0;
  for (auto [index, parameter] : llvm::enumerate(intrinsic.parameters())) {
    if (operand == check.parameter && parameter.isImmediate)
      return index;
    operand += std::max(parameter.vectors, 1U);
  }
  return std::nullopt;
}

using Range = std::optional<std::pair<int64_t, int64_t>>;

/// For a kind that is named after its bounds, such as `0_7`.
Range fixedRange(llvm::StringRef kind) {
  auto [first, second] = kind.split('_');
  int64_t least = 0;
  int64_t most = 0;
  if (first.getAsInteger(10, least) || second.getAsInteger(10, most))
    return std::nullopt;
  return std::pair(least, most);
}

Range rangeByType(llvm::StringRef kind, const Intrinsic &intrinsic, const CType *context) {
  // An overloaded builtin takes the width of an element from the type that it is told.
  std::optional<size_t> slot = intrinsic.overloadSlot();
  const CType *sized = slot ? &intrinsic.types[*slot] : context;
  if (!sized || sized->elementBits == 0)
    return std::nullopt;
  int64_t width = sized->elementBits;
  auto index = [&](int64_t lanesEach) -> Range {
    return context ? Range({0, (context->bits / (width * lanesEach)) - 1}) : std::nullopt;
  };
  return llvm::StringSwitch<Range>(kind)
      .Case("ShiftLeft", Range({0, width - 1}))
      .Cases({"ShiftRight", "Cvt"}, Range({1, width}))
      .Case("ShiftRightNarrow", Range({1, width / 2}))
      .Case("LaneIndex", index(1))
      .Case("LaneIndexCompRotate", index(2))
      .Case("LaneIndexDot", index(4))
      .Default(std::nullopt);
}

} // namespace

void inspectChecks(const Intrinsic &intrinsic, Problems &problems) {
  for (const ImmediateCheck &check : intrinsic.definition->checks) {
    if (check.context >= 0 && !parameterAt(intrinsic, check.context))
      problems.report(Code::BadField, check.site,
                      llvm::formatv("this check takes its range from `$p{0}`, but there is no such "
                                    "parameter",
                                    check.context),
                      intrinsic);
    else if (!checkedImmediate(intrinsic, check))
      problems.report(
          Code::NeonBadCheck, check.site,
          llvm::formatv("this checks operand {0} of the builtin, which is not an immediate",
                        check.parameter),
          intrinsic);
  }
}

std::string explainCheck(const Intrinsic &intrinsic, const ImmediateCheck &check) {
  llvm::StringRef kind = check.kind->name();
  kind.consume_front("ImmCheck");
  Range range = fixedRange(kind);
  if (!range)
    range = rangeByType(kind, intrinsic, parameterAt(intrinsic, check.context));
  std::optional<size_t> index = checkedImmediate(intrinsic, check);
  std::string subject = index ? llvm::formatv("`$p{0}`", *index).str()
                              : llvm::formatv("operand {0} of the builtin", check.parameter).str();
  if (!range)
    return llvm::formatv("{0} must pass `{1}`", subject, check.kind->name());
  return llvm::formatv("{0} must be from {1} to {2}", subject, range->first, range->second);
}

} // namespace tdlens::neon
