#include "core/target/sub_registers/register_work.h"

#include "core/source/limits.h"

namespace tdlens {

void RegisterWork::fail(Code code, const llvm::Twine &message, const char *field) {
  if (hasGivenUp_ || faults_.size() >= limits::errorCount ||
      (hasFailed() && faults_.back()->record == subject_->index()))
    return;
  RecordReader reader(catalog_, *subject_);
  reader.fail(code, field ? reader.path(field) : reader.path(), message);
  fail(reader.fault());
}

void RegisterWork::fail(Fault fault) {
  if (fault)
    faults_.push_back(fault);
}

void RegisterWork::giveUp(const llvm::Twine &message) {
  fail(Code::LimitReached, message);
  hasGivenUp_ = true;
}

} // namespace tdlens
