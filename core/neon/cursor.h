// A walk through the dags of one intrinsic, which knows where it is and keeps to the limits.
#pragma once

#include "core/neon/problems.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tdlens::neon {

class Cursor {
public:
  using Reader = llvm::function_ref<void(Node &node)>;

  Cursor(const Intrinsic &intrinsic, Problems &problems)
      : intrinsic_(intrinsic), problems_(problems), path_(intrinsic.definition->statementsPath()),
        hasFailed_(intrinsic.definition->isBroken) {}

  const Intrinsic &intrinsic() const { return intrinsic_; }
  bool hasFailed() const { return hasFailed_; }
  /// A limit has been reached, so nothing more is read.
  bool hasGivenUp() const { return hasGivenUp_; }
  uint64_t work() const { return work_; }

  Site here() const { return {path_}; }
  Site argument(uint32_t index) const { return {path_.then(PathStep::dagArgument(index))}; }

  /// Makes a node of a statement or of a dag's argument.
  Node descend(PathStep step, Reader read);
  /// Counts C that the body will hold. It fails at `node` once there is too much.
  bool spend(Node &node, uint64_t work);
  /// Counts work that writes nothing.
  void search(uint64_t work) { hasGivenUp_ |= !problems_.spend(work, *intrinsic_.definition); }

  /// Only a body's first error is reported. The result is for adding notes, and may be null.
  Problem *fail(Node &node, Code code, Site site, std::string message);
  void failInSilence() { hasFailed_ = true; }
  void warn(Code code, Site site, std::string message);
  /// Whether `dag` has from `least` to `most` arguments. If not, it fails.
  bool takes(Node &node, Value dag, size_t least, size_t most, llvm::StringRef what);
  /// Says where the type of an operand of the current dag comes from.
  void noteType(Problem &problem, const Node &operand) const;

private:
  const Intrinsic &intrinsic_;
  Problems &problems_;
  ValuePath path_;
  uint64_t work_ = 0;
  bool hasFailed_;
  bool hasGivenUp_ = false;
};

/// Empty if the dag's operator is not a record.
llvm::StringRef operatorName(Value dag);

} // namespace tdlens::neon
