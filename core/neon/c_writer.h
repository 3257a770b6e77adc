// Writes one intrinsic as C.
#pragma once

#include "core/neon/intrinsic.h"

namespace tdlens::neon {

enum class Form : uint8_t {
  /// For a little-endian target, or for any if the order of bytes does not matter.
  Plain,
  /// Reverses the lanes of each operand, and then those of the result.
  BigEndian,
  /// What the big-endian forms of other intrinsics call, with lanes that are reversed already.
  Unswapped,
};

/// Those that the header has, in its order.
llvm::ArrayRef<Form> formsOf(const Intrinsic &intrinsic);

/// Hears which node the text from now on comes from. Null stands for the frame around the body.
using AuthorListener = llvm::function_ref<void(const Node *node)>;

/// The body must be typed.
void writeForm(llvm::raw_ostream &out, const Intrinsic &intrinsic, Form form,
               AuthorListener onAuthor = {});

} // namespace tdlens::neon
