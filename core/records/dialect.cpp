#include "core/records/dialect.h"

#include "core/syntax/tree.h"

#include "llvm/ADT/Twine.h"

namespace tdlens {
namespace {

constexpr llvm::StringLiteral wishes[] = {"SDNPWantRoot", "SDNPWantParent"};

/// A record that every release of the library has, and that other users of TableGen do not.
const Record *findHallmark(const RecordTable &records) {
  const Record *pointer = records.findDef("iPTR");
  return pointer && pointer->isA(records.findClass("ValueType")) ? pointer : nullptr;
}

bool declares(const RecordTable &records, llvm::StringRef className, llvm::StringRef field) {
  const Class *found = records.findClass(className);
  return found && found->body.layout.slotOf(records.findName(field));
}

} // namespace

// A change to the library is told by itself, so that a tree from between two releases works too.
// A change to `llvm-tblgen` alone is told by one that the library had in the same release.
Dialect Dialect::of(const RecordTable &records) {
  Dialect dialect;
  if (!findHallmark(records))
    return dialect;

  // Up to LLVM 19.
  if (records.findDef("iPTRAny")) {
    dialect.anyPointer = "iPTRAny";
    dialect.hasImplicit = true;
    dialect.uncheckedLiteralBits = 32;
    dialect.checksIntrinsicNames = false;
  }
  if (records.findDef(wishes[0]))
    dialect.complexProperties = wishes;

  // Up to LLVM 20.
  if (!records.findDef("aarch64mfp8"))
    dialect.mapKeepsName = false;
  if (declares(records, "GICombineRule", "Match")) {
    dialect.firstAction = "Match";
    dialect.secondAction = "Apply";
  }

  // Up to LLVM 21.
  if (declares(records, "ValueType", "Value")) {
    dialect.valueTypeNumber = "Value";
    dialect.wrapsShifts = true;
    dialect.joinKeepsName = false;
    dialect.boundsCopyCost = false;
  }
  if (!records.findClass("RegClassByHwMode")) {
    dialect.registerClassBase = "RegisterClass";
    dialect.typesPointerOperands = true;
  }
  return dialect;
}

void checkRelease(const RecordTable &records, uint32_t firstIndex, Diagnostics &diagnostics) {
  const Record *hallmark = findHallmark(records);
  if (!hallmark || hallmark->index() < firstIndex)
    return;
  auto warn = [&](const Class &evidence, const llvm::Twine &verdict) {
    diagnostics.report(Code::UnsupportedLlvm, evidence.statement->nameSpan,
                       ("this library is " + verdict +
                        "; tdlens reads what it can, but may differ from its `llvm-tblgen`")
                           .str());
  };
  if (!declares(records, "ValueType", "isNormalValueType"))
    warn(*records.findClass("ValueType"),
         "older than LLVM 19, since `ValueType` has no `isNormalValueType`");
  else if (const Class *novelty = records.findClass("RegisterByHwMode"))
    warn(*novelty, "newer than LLVM 22, since it has `RegisterByHwMode`");
}

} // namespace tdlens
