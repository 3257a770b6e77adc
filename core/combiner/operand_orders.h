// Which orders of a commutative instruction's inputs a rule matches. Unlike a selection pattern, a
// rule gets no commuted variants: it covers only what its permutations spell out.
#pragma once

#include "core/combiner/shape.h"

namespace tdlens::combiner {

struct OperandOrder {
  Part instruction;
  /// The pattern as it is written, and with its first two inputs exchanged.
  std::string written;
  std::string swapped;
  /// A permutation that matches the exchanged form, which is the same one if that makes no
  /// difference. C++ conditions are not taken into account.
  std::optional<uint32_t> swappedIn;
};

/// For each commutative instruction of one permutation, given the shapes of all.
std::vector<OperandOrder> operandOrders(llvm::ArrayRef<Shape> shapes, uint32_t permutation);

} // namespace tdlens::combiner
