// The registers of a target, and the set expressions that gather them: `(add (sequence …), SP)`.
#pragma once

#include "core/target/record_reader.h"

#include "llvm/ADT/StringSet.h"

#include <cstdint>
#include <vector>

namespace tdlens {

using RegisterId = uint32_t;
/// In order, and without repeats.
using RegisterList = std::vector<RegisterId>;

struct Register {
  llvm::StringRef name;
  /// Its own record, or the `RegisterTuples` that made it.
  const Record *record = nullptr;
  /// Parallel lists: each direct sub-register, and the `SubRegIndex` record that names it.
  llvm::ArrayRef<RegisterId> parts;
  llvm::ArrayRef<Value> partIndices;
  /// A set may hold any record. That is an error only if it ends up in a class or a tuple.
  bool isGenuine = true;
  bool isArtificial = false;
};

class RegisterSets {
public:
  /// Reads every register, and makes every tuple.
  explicit RegisterSets(Catalog &catalog);

  llvm::ArrayRef<Register> registers() const { return registers_; }
  RegisterId idOf(const Record &record);

  /// The members of a class, of a list of callee-saved registers, or of a `RegisterTuples`.
  const Checked<RegisterList> &membersOf(const Record &set);
  /// Failures go to `reader`, whose record holds the expression at `path`.
  RegisterList evaluate(RecordReader &reader, Value expression, const ValuePath &path);
  void requireGenuine(RecordReader &reader, llvm::ArrayRef<RegisterId> members,
                      const ValuePath &path) const;
  /// Counts towards `limits::registerWork`, and fails once that is reached.
  bool spend(RecordReader &reader, size_t work);

private:
  struct Call;

  void readRegister(const Record &record);
  RegisterList makeTuples(RecordReader &reader);
  void append(RecordReader &reader, Value expression, const ValuePath &path, RegisterList &out);
  void appendRecord(RecordReader &reader, const Record &record, RegisterList &out);
  void appendCall(const Call &call, RegisterList &out);
  void appendFiltered(const Call &call, RegisterList &out);
  void appendSlice(const Call &call, RegisterList &out);
  void appendInterleaved(const Call &call, RegisterList &out);
  void appendSequence(const Call &call, RegisterList &out);
  /// Starts a new generation of `marks_`, in which just these registers are marked.
  void mark(llvm::ArrayRef<RegisterId> members);

  Catalog &catalog_;
  std::vector<Register> registers_;
  llvm::DenseMap<const Record *, RegisterId> ids_;
  llvm::DenseMap<const Record *, Checked<RegisterList> *> members_;
  llvm::StringSet<llvm::BumpPtrAllocator> tupleNames_;
  std::vector<uint32_t> marks_;
  uint32_t generation_ = 0;
  uint32_t depth_ = 0;
  uint64_t work_ = 0;
};

} // namespace tdlens
