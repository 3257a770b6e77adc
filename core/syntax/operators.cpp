#include "core/syntax/operators.h"

#include "llvm/ADT/StringSwitch.h"

namespace tdlens {

const OperatorForm &formOf(Op op) {
  static constexpr OperatorForm forms[] = {
#define TDLENS_OPERATOR(Name, spelling, minOperands, maxOperands, typeArgument)                    \
  {spelling, minOperands, maxOperands, TypeArgument::typeArgument},
#include "core/syntax/operators.def"
#undef TDLENS_OPERATOR
  };
  return forms[static_cast<size_t>(op)];
}

std::optional<Op> findOperator(llvm::StringRef spelling) {
  return llvm::StringSwitch<std::optional<Op>>(spelling)
#define TDLENS_OPERATOR(Name, text, minOperands, maxOperands, typeArgument) .Case(text, Op::Name)
#include "core/syntax/operators.def"
#undef TDLENS_OPERATOR
      .Default(std::nullopt);
}

} // namespace tdlens
