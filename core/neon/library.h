// All the NEON intrinsics of a description: expanded, typed, and in the order of their header.
#pragma once

#include "core/neon/overloads.h"

#include <deque>

namespace tdlens::neon {

/// NEON's class `Inst`, or null. Other descriptions use that name for classes of their own.
const Class *findDefinitionClass(const RecordTable &records);

class Library {
public:
  explicit Library(const RecordTable &records);
  Library(const Library &) = delete;
  Library &operator=(const Library &) = delete;

  /// By the names of their records.
  const std::deque<Definition> &definitions() const { return definitions_; }
  const std::deque<Intrinsic> &intrinsics() const { return intrinsics_; }
  const Overloads &overloads() const { return overloads_; }
  llvm::ArrayRef<Problem> problems() const { return problems_.all(); }

  /// Each comes after those that it calls. One that can never do so is left out.
  llvm::ArrayRef<const Intrinsic *> headerOrder() const { return headerOrder_; }
  /// Several may have one C name, under different guards.
  llvm::ArrayRef<const Intrinsic *> named(llvm::StringRef name) const;

private:
  void expand(const Record &record, const RecordTable &records);
  void addName(const Intrinsic &intrinsic);
  void order();

  std::deque<Definition> definitions_;
  std::deque<Intrinsic> intrinsics_;
  Overloads overloads_;
  llvm::StringMap<llvm::SmallVector<const Intrinsic *, 1>> byName_;
  std::vector<const Intrinsic *> headerOrder_;
  Problems problems_;
};

} // namespace tdlens::neon
