#include "core/combiner/operand_orders.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::combiner {
namespace {

std::vector<Part> operandsOf(const MatchedInstruction &instruction, bool isSwapped) {
  std::vector<Part> parts;
  parts.reserve(instruction.operands.size());
  for (const MatchedOperand &operand : instruction.operands)
    parts.push_back(operand.part);
  size_t firstInput = instruction.part.pattern->defs().size();
  if (isSwapped)
    std::swap(parts[firstInput], parts[firstInput + 1]);
  return parts;
}

std::string textOf(const MatchedInstruction &instruction, bool isSwapped) {
  std::string text = instruction.part.pattern->head->name().str();
  const char *separator = " ";
  for (Part part : operandsOf(instruction, isSwapped))
    text += std::exchange(separator, ", ") + part.actual().text();
  return text;
}

/// Spells a shape out with its values numbered, so that two which match the same code read alike.
class Outline {
public:
  Outline(const Shape &shape, const MatchedInstruction *swapped)
      : shape_(shape), swapped_(swapped) {
    for (const MatchedInstruction &instruction : shape.instructions)
      for (const MatchedOperand &operand : instruction.operands)
        if (operand.producer)
          producers_[operand.part.valueName()] = *operand.producer;
    append(shape.instructions.front());
  }

  std::string text;

private:
  void append(const MatchedInstruction &instruction) {
    const Pattern &pattern = *instruction.part.pattern;
    text += "(" + pattern.head->name().str();
    if (pattern.flags)
      text +=
          "+" + llvm::join(pattern.flags->set, "+") + "-" + llvm::join(pattern.flags->cleared, "-");
    for (Part part : operandsOf(instruction, &instruction == swapped_)) {
      const Operand &actual = part.actual();
      std::string name = part.valueName();
      text += " " + actual.type.text() + (actual.number ? std::to_string(*actual.number) : "");
      if (name.empty())
        continue;
      auto [entry, isNew] = numbers_.try_emplace(name, numbers_.size());
      text += "$" + std::to_string(entry->second);
      if (auto producer = producers_.find(name); isNew && producer != producers_.end()) {
        uint32_t id = producer->second;
        producers_.erase(producer);
        append(shape_.instructions[id]);
      }
    }
    text += ")";
  }

  const Shape &shape_;
  const MatchedInstruction *swapped_;
  llvm::StringMap<uint32_t> producers_;
  llvm::StringMap<uint32_t> numbers_;
};

bool canSwap(const MatchedInstruction &instruction) {
  const Pattern &pattern = *instruction.part.pattern;
  return pattern.is(Pattern::Kind::Instruction) && pattern.opcode().isCommutative &&
         pattern.operands.size() >= pattern.defs().size() + 2 &&
         textOf(instruction, false) != textOf(instruction, true);
}

} // namespace

std::vector<OperandOrder> operandOrders(llvm::ArrayRef<Shape> shapes, uint32_t permutation) {
  const Shape &shape = shapes[permutation];
  llvm::StringMap<uint32_t> covered{{Outline(shape, nullptr).text, permutation}};
  for (auto [index, other] : llvm::enumerate(shapes))
    covered.try_emplace(Outline(other, nullptr).text, index);

  std::vector<OperandOrder> orders;
  for (const MatchedInstruction &instruction :
       llvm::make_filter_range(shape.instructions, canSwap)) {
    auto found = covered.find(Outline(shape, &instruction).text);
    orders.push_back({instruction.part, textOf(instruction, false), textOf(instruction, true),
                      found == covered.end() ? std::nullopt : std::optional(found->second)});
  }
  return orders;
}

} // namespace tdlens::combiner
