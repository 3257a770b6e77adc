#include "core/combiner/rule.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::combiner {

std::string OperandType::text() const {
  switch (kind) {
  case Kind::Plain:
    return valueType->name().str();
  case Kind::SameAs:
    return ("GITypeOf<$" + sameAs + ">").str();
  case Kind::Pack:
    return ("GIVariadic<" + llvm::Twine(least) + "," + llvm::Twine(most) + ">").str();
  default:
    return "";
  }
}

std::string Operand::text() const {
  std::string text = number ? std::to_string(*number) : "";
  return isNamed() ? text + (number ? ":$" : "$") + name.str() : text;
}

llvm::ArrayRef<Operand> Pattern::defs() const {
  return llvm::ArrayRef(operands).take_while([](const Operand &each) { return each.isDef; });
}

const Pattern *Block::patternNamed(llvm::StringRef name) const {
  auto found = llvm::find_if(patterns, [&](const Pattern &each) { return each.name == name; });
  return found == patterns.end() ? nullptr : &*found;
}

const Pattern *Block::firstOf(Pattern::Kind kind) const {
  auto found = llvm::find_if(patterns, [&](const Pattern &each) { return each.is(kind); });
  return found == patterns.end() ? nullptr : &*found;
}

bool Rule::appliesOnlyCode() const {
  return llvm::all_of(apply.patterns,
                      [](const Pattern &each) { return each.is(Pattern::Kind::Code); });
}

std::optional<uint32_t> Rule::classOf(llvm::StringRef name) const {
  for (auto [index, members] : llvm::enumerate(classes))
    if (llvm::is_contained(members, name))
      return index;
  return std::nullopt;
}

std::string Rule::labelOf(uint32_t permutation) const {
  std::vector<std::string> choices;
  for (const Pattern &use : match.patterns)
    if (use.fragment)
      choices.push_back(use.name + "[" + std::to_string(alternativeOf(use, permutation)) + "]");
  llvm::sort(choices);
  return "[" + llvm::join(choices, ", ") + "]";
}

uint32_t alternativeOf(const Pattern &use, uint32_t permutation) {
  return permutation / use.stride % std::max<size_t>(use.fragment->alternatives.size(), 1);
}

const Operand &Part::actual() const {
  if (use && operand->isNamed())
    for (auto [parameter, argument] : llvm::zip(use->fragment->parameters, use->operands))
      if (parameter.name == operand->name)
        return argument;
  return *operand;
}

std::string Part::valueName() const {
  const Operand &given = actual();
  bool isLocal = use && &given == operand && given.isNamed();
  return (isLocal ? use->name + "." : "") + given.name.str();
}

} // namespace tdlens::combiner
