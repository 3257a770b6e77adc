#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace tdlens {

enum class Op : uint8_t {
#define TDLENS_OPERATOR(Name, spelling, minOperands, maxOperands, typeArgument) Name,
#include "core/syntax/operators.def"
#undef TDLENS_OPERATOR
};

/// Whether an operator is written with `<Type>`.
enum class TypeArgument : uint8_t { None, Optional, Required };

struct OperatorForm {
  /// Without the `!`.
  llvm::StringLiteral spelling;
  uint32_t minOperands;
  uint32_t maxOperands;
  TypeArgument typeArgument;
};

inline constexpr uint32_t anyNumber = UINT32_MAX;

const OperatorForm &formOf(Op op);
std::optional<Op> findOperator(llvm::StringRef spelling);

} // namespace tdlens
