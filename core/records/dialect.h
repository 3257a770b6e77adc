// All that differs between the releases of LLVM whose trees can be read.
#pragma once

#include "core/records/record_table.h"
#include "core/source/diagnostics.h"

namespace tdlens {

/// How the `llvm-tblgen` that goes with a library behaves. The defaults are LLVM 22's, and hold for
/// input that includes no library.
struct Dialect {
  /// It goes by the library as far as that has been read.
  static Dialect of(const RecordTable &records);

  // The language.

  /// A shift uses the low six bits of its count, rather than refusing one that is out of range.
  bool wrapsShifts = false;
  /// Whether the name on a dag's operator survives `!con`, and a `!foreach` that changes the dag.
  bool joinKeepsName = true;
  bool mapKeepsName = true;

  // Value types and registers.

  /// The field that orders value types, and says which of them are one. Without it they are known
  /// by `LLVMName`, in order of definition.
  const char *valueTypeNumber = nullptr;
  const char *anyPointer = "pAny";
  /// The class of whatever may stand where a register class does.
  const char *registerClassBase = "RegisterClassLike";
  bool boundsCopyCost = true;

  // Patterns.

  /// A `PointerLikeRegClass` is a register class of `iPTR`, rather than a blank to be replaced.
  bool typesPointerOperands = false;
  /// An instruction's pattern may list the registers that it clobbers, in `(implicit …)`.
  bool hasImplicit = false;
  /// A number must fit a type that has fewer bits than this.
  uint32_t uncheckedLiteralBits = 64;
  /// The properties that only a `ComplexPattern` can have.
  llvm::ArrayRef<llvm::StringLiteral> complexProperties;
  /// No intrinsic's name may be mistaken for another's.
  bool checksIntrinsicNames = true;

  // Combine rules.

  const char *firstAction = "Action0";
  const char *secondAction = "Action1";
};

/// Warns if the library is older or newer than any that a `Dialect` describes. Only a library that
/// is defined from the record numbered `firstIndex` on is looked at.
void checkRelease(const RecordTable &records, uint32_t firstIndex, Diagnostics &diagnostics);

} // namespace tdlens
