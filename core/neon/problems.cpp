#include "core/neon/problems.h"

#include "core/neon/limits.h"
#include "core/source/limits.h"

namespace tdlens::neon {

Problem *Problems::report(Code code, Site site, std::string message, const Definition &definition) {
  work_ += message.size();
  uint32_t &count = severityOf(code) == Severity::Error ? errorCount_ : warningCount_;
  if (isExhausted_ || count >= limits::errorCount)
    return nullptr;
  ++count;
  return &list_.emplace_back(Problem{code, std::move(site), std::move(message), &definition});
}

Problem *Problems::report(Code code, Site site, std::string message, const Intrinsic &intrinsic) {
  // Each stage goes through the intrinsics of one definition together.
  for (Problem &earlier : llvm::reverse(list_)) {
    if (earlier.definition != intrinsic.definition)
      break;
    ++work_;
    if (earlier.isSameMistake(code, site)) {
      earlier.intrinsics.push_back(&intrinsic);
      return nullptr;
    }
  }
  Problem *problem = report(code, std::move(site), std::move(message), *intrinsic.definition);
  if (problem)
    problem->intrinsics.push_back(&intrinsic);
  return problem;
}

bool Problems::spend(uint64_t work, const Definition &definition) {
  work_ += work;
  if (work_ > limits::neonWork && !isExhausted_) {
    report(Code::LimitReached, definition.site(), "the NEON intrinsics take too much work",
           definition);
    isExhausted_ = true;
  }
  return !isExhausted_;
}

} // namespace tdlens::neon
