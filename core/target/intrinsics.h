#pragma once

#include "core/target/instructions.h"

#include <cstdint>
#include <vector>

namespace tdlens {

/// What an intrinsic's `IntrProperties` come to.
struct IntrinsicBehaviour {
  Effects effects;
  bool isCommutative = false;
};

struct Intrinsic {
  const Record *record = nullptr;
  /// Such as `llvm.x86.rdtsc`.
  llvm::StringRef name;
  llvm::StringRef targetPrefix;
  /// The `LLVMType` of each result, then of each parameter, with matching types resolved.
  llvm::ArrayRef<Value> types;
  uint32_t resultCount = 0;
  /// Its `Intrinsic::ID`, which is how a printed pattern refers to it.
  uint32_t number = 0;
  IntrinsicBehaviour behaviour;
  /// Whether its node is ordered with those that have effects.
  bool hasChain = false;
  bool isOverloaded = false;
  Fault fault = nullptr;
};

class Intrinsics {
public:
  /// Reads and numbers every intrinsic, and reports what is wrong to `catalog`.
  explicit Intrinsics(Catalog &catalog);

  const Intrinsic &of(const Record &record) const { return *byRecord_.lookup(record); }
  /// Null if no intrinsic has that number.
  const Intrinsic *withNumber(int64_t number) const;

private:
  struct Fields;

  Intrinsic &read(const Record &record, const Fields &fields);
  void readName(RecordReader &reader, const Fields &fields, Intrinsic &intrinsic);
  void checkNames();

  Catalog &catalog_;
  /// In order of number.
  std::vector<Intrinsic *> sorted_;
  RecordMap<const Intrinsic> byRecord_;
  llvm::DenseMap<Value, IntrinsicBehaviour> behaviours_;
};

} // namespace tdlens
