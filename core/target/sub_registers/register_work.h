// The budget and the faults that the steps of one inference share.
#pragma once

#include "core/target/limits.h"
#include "core/target/record_reader.h"

#include <vector>

namespace tdlens {

class RegisterWork {
public:
  explicit RegisterWork(Catalog &catalog) : catalog_(catalog) {}

  Catalog &catalog() const { return catalog_; }
  /// Names the record that is blamed for what follows.
  void turnTo(const Record &subject) { subject_ = &subject; }
  const Record &subject() const { return *subject_; }

  /// Returns false once the budget has run out.
  bool spend(uint64_t steps) {
    steps_ += steps;
    if (steps_ > limits::synthesisWork) [[unlikely]]
      giveUp("inferring sub-registers and register classes takes too much work");
    return !hasGivenUp_;
  }
  /// Entries that stay in memory cost more, so that the one budget bounds memory too.
  bool keep(uint64_t entries) { return spend(16 * entries); }

  /// The fault is at the subject, or at its `field`. One for each record in a row is enough.
  void fail(Code code, const llvm::Twine &message, const char *field = nullptr);
  void fail(Fault fault);
  /// For a limit that has been reached.
  void giveUp(const llvm::Twine &message);

  bool hasGivenUp() const { return hasGivenUp_; }
  bool hasFailed() const { return !faults_.empty(); }
  llvm::ArrayRef<Fault> faults() const { return faults_; }

private:
  Catalog &catalog_;
  const Record *subject_ = nullptr;
  std::vector<Fault> faults_;
  uint64_t steps_ = 0;
  bool hasGivenUp_ = false;
};

} // namespace tdlens
