// The half of a program that matches. Each instruction's cheap checks come before its operands are
// followed, as they do in `llvm-tblgen`'s table.

#include "core/combiner/emission.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::combiner {
namespace {

std::string sortedAndJoined(std::vector<llvm::StringRef> flags) {
  llvm::sort(flags);
  return llvm::join(flags, " | ");
}

class CheckWriter {
public:
  CheckWriter(const Emission &emission, std::vector<Step> &steps)
      : emission_(emission), steps_(steps) {}

  void write(uint32_t id, const Opcode &opcode) {
    const MatchedInstruction &instruction = emission_.shape.instructions[id];
    Part part = instruction.part;
    llvm::ArrayRef<MatchedOperand> operands = instruction.operands;
    const MatchedOperand *pack =
        !operands.empty() && operands.back().location.isPack ? &operands.back() : nullptr;

    add(StepKind::CheckOpcode, part, {id, opcode.qualifiedName});
    if (uint32_t count = operands.size() + (opcode.intrinsic ? 1 : 0);
        opcode.isVariadic && !pack && count > 0)
      add(StepKind::CheckCount, part, {id, count});
    // `llvm-tblgen` checks only the first intrinsic of a rule.
    if (uint32_t position = part.pattern->defs().size();
        opcode.intrinsic && !std::exchange(hasMetIntrinsic_, true))
      add(StepKind::CheckIntrinsic, part, {id, position, intrinsicId(opcode)});

    // The first result is taken to be the operand that led here, which has been checked.
    if (id > 0 && !opcode.intrinsic)
      operands = operands.drop_front();
    for (const MatchedOperand &operand : operands)
      checkType(operand);
    if (part.pattern->flags)
      checkFlags(id, part, *part.pattern->flags);
    if (pack)
      checkPack(*pack);
    for (const MatchedOperand &operand : operands)
      checkValue(operand);
  }

private:
  void add(StepKind kind, Part part, std::vector<StepArgument> arguments) {
    steps_.push_back({kind, part, std::move(arguments)});
  }

  void checkType(const MatchedOperand &matched) {
    const Operand &actual = matched.part.actual();
    if (matched.sameAs || actual.type.kind != OperandType::Kind::Plain)
      return;
    auto [id, position, isPack] = matched.location;
    if (id == 0)
      add(StepKind::CheckRootType, matched.part, {position, emission_.lowLevelType(actual)});
    else
      add(StepKind::CheckType, matched.part, {id, position, emission_.lowLevelType(actual)});
  }

  void checkFlags(uint32_t id, Part part, const Flags &flags) {
    if (!flags.set.empty())
      add(StepKind::CheckFlags, part, {id, sortedAndJoined(flags.set)});
    if (!flags.cleared.empty())
      add(StepKind::CheckNoFlags, part, {id, sortedAndJoined(flags.cleared)});
  }

  void checkPack(const MatchedOperand &pack) {
    const OperandType &type = pack.part.operand->type;
    auto [id, position, isPack] = pack.location;
    add(StepKind::CheckLeast, pack.part, {id, position + type.least});
    if (type.most != 0)
      add(StepKind::CheckMost, pack.part, {id, position + type.most});
  }

  void checkValue(const MatchedOperand &matched) {
    Part part = matched.part;
    auto [id, position, isPack] = matched.location;
    if (isPack)
      return;
    if (matched.sameAs)
      return add(StepKind::CheckSame, part,
                 {id, position, matched.sameAs->instruction, matched.sameAs->operand});

    if (std::optional<int64_t> number = part.actual().number) {
      const Opcode &opcode = part.pattern->opcode();
      bool isImmediate = position == 1 && (opcode.is("G_CONSTANT") || opcode.is("G_FCONSTANT"));
      add(isImmediate               ? StepKind::CheckImmediate
          : llvm::isInt<8>(*number) ? StepKind::CheckSmallConstant
                                    : StepKind::CheckConstant,
          part, {id, position, *number});
    }
    if (std::optional<uint32_t> producer = matched.producer) {
      add(StepKind::Follow, part, {*producer, id, position});
      write(*producer, emission_.shape.instructions[*producer].part.pattern->opcode());
    }
    const std::vector<llvm::StringRef> &remembered = emission_.rememberedTypes;
    if (auto slot = llvm::find(remembered, part.valueName()); slot != remembered.end())
      add(StepKind::RememberType, part, {id, position, -1 - (slot - remembered.begin())});
  }

  const Emission &emission_;
  std::vector<Step> &steps_;
  bool hasMetIntrinsic_ = false;
};

} // namespace

void writeChecks(const Emission &emission, const Opcode &rootOpcode, std::vector<Step> &steps) {
  CheckWriter(emission, steps).write(0, rootOpcode);
  for (const Condition &condition : emission.shape.conditions)
    steps.push_back({StepKind::CheckCode, condition.part, {int64_t{0}}, condition.code});
  llvm::append_range(steps, emission.preconditions);
  if (uint32_t others = emission.shape.instructions.size() - 1; others > 0)
    steps.push_back({StepKind::CheckFoldable, {}, {others}});
}

} // namespace tdlens::combiner
