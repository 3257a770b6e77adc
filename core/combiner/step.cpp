#include "core/combiner/step.h"

#include "core/combiner/review.h"

namespace tdlens::combiner {
namespace {

struct StepInfo {
  llvm::StringLiteral opcode;
  llvm::StringLiteral arguments;
  llvm::StringLiteral meaning;
};

constexpr StepInfo steps[] = {
#define TDLENS_STEP(Name, opcode, arguments, meaning) {opcode, arguments, meaning},
#include "core/combiner/steps.def"
#undef TDLENS_STEP
};

const StepInfo &infoOf(StepKind kind) { return steps[static_cast<size_t>(kind)]; }

} // namespace

llvm::StringRef Step::opcode() const { return infoOf(kind).opcode; }

llvm::StringRef Step::nameOfArgument(size_t index) const {
  llvm::SmallVector<llvm::StringRef> names;
  infoOf(kind).arguments.split(names, ' ');
  return names[std::min(index, names.size() - 1)];
}

std::string Step::meaning() const {
  std::string text;
  for (char each : infoOf(kind).meaning) {
    if (each == '#' && part.pattern->is(Pattern::Kind::AnyOpcode))
      text += quoted(llvm::StringRef(arguments.back().text).rsplit("::").second);
    else if (each == '#')
      text += quoted(*part.pattern);
    else if (each == '@')
      text += quoted(part.actual());
    else if (each == '%')
      text += quoted(part.actual().type.text());
    else
      text += each;
  }
  return text;
}

} // namespace tdlens::combiner
