#include "core/neon/cursor.h"

#include "core/neon/limits.h"
#include "core/neon/signatures.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {

Node Cursor::descend(PathStep step, Reader read) {
  constexpr uint64_t nodeWork = 64;
  Node node;
  node.position = step.index;
  path_.steps.push_back(step);
  if (path_.steps.size() > limits::neonDepth) {
    fail(node, Code::LimitReached, here(),
         llvm::formatv("an operation may be at most {0} deep", limits::neonDepth));
    hasGivenUp_ = true;
  }
  if (spend(node, nodeWork))
    read(node);
  spend(node, node.text.size());
  path_.steps.pop_back();
  return node;
}

bool Cursor::spend(Node &node, uint64_t work) {
  work_ += work;
  if (work_ > limits::neonBodyWork && !hasGivenUp_) {
    fail(node, Code::LimitReached, here(), "this operation makes too much C");
    hasGivenUp_ = true;
  }
  if (!hasGivenUp_)
    search(work);
  hasFailed_ |= hasGivenUp_;
  return !hasGivenUp_;
}

Problem *Cursor::fail(Node &node, Code code, Site site, std::string message) {
  node.type.reset();
  if (std::exchange(hasFailed_, true))
    return nullptr;
  node.isAtFault = true;
  return problems_.report(code, std::move(site), std::move(message), intrinsic_);
}

void Cursor::warn(Code code, Site site, std::string message) {
  if (!hasFailed_)
    problems_.report(code, std::move(site), std::move(message), intrinsic_);
}

bool Cursor::takes(Node &node, Value dag, size_t least, size_t most, llvm::StringRef what) {
  if (dag.dagSize() >= least && dag.dagSize() <= most)
    return true;
  fail(node, Code::NeonBadOperation, here(),
       llvm::formatv("`{0}` takes {1}, given {2} operand{3}", operatorName(dag), what,
                     dag.dagSize(), dag.dagSize() == 1 ? "" : "s"));
  return false;
}

void Cursor::noteType(Problem &problem, const Node &operand) const {
  if (!operand.typedBy)
    return problem.note(argument(operand.position),
                        llvm::formatv("this gives `{0}`", *operand.type));
  const Definition &owner = *operand.typedBy->definition;
  std::string subject = operand.slot == 0
                            ? llvm::formatv("the result of `{0}`", operand.typedBy->name).str()
                            : llvm::formatv("`$p{0}`", operand.slot - 1).str();
  problem.note(owner.site(owner.slots[operand.slot]),
               "for " + subject + ", " + explainSlot(*operand.typedBy, operand.slot));
}

llvm::StringRef operatorName(Value dag) {
  const Record *record = dag.dagOperator().asRecord();
  return record ? record->name() : "";
}

} // namespace tdlens::neon
