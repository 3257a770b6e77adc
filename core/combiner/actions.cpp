// The half of a program that rewrites. An instruction is built after those that define its inputs.

#include "core/combiner/emission.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

#include <deque>

namespace tdlens::combiner {
namespace {

using Kind = Pattern::Kind;

/// Where `apply` is C++, the rule's own conditions and its match data are in the same function.
Step codeAction(Emission &emission) {
  const Rule &rule = emission.rule;
  std::string code;
  for (const MatchData &data : rule.matchData) {
    std::string variable = ("GIMatchData_" + data.name).str();
    code += data.type.str() + " " + variable + ";\n";
    emission.meanings.try_emplace(data.name, variable);
  }
  auto expand = [&](const Pattern &each) {
    return expandCode(emission.review, each, emission.meanings);
  };
  if (rule.match.firstOf(Kind::Code))
    code += "// Match Patterns\n";
  for (const Pattern &condition : rule.match.patterns)
    if (condition.is(Kind::Code))
      code += "if(![&](){" + expand(condition) + "}()) {\n  return false;\n}\n";
  code += "// Apply Patterns";
  for (const Pattern &action : rule.apply.patterns)
    code += "\n" + expand(action);
  return {StepKind::RunCode, {&rule.apply.patterns.front()}, {}, std::move(code)};
}

class ActionWriter {
public:
  explicit ActionWriter(Emission &emission)
      : emission_(emission), review_(emission.review), rule_(emission.rule) {}

  std::vector<Step> run() {
    for (const Pattern *replacement : rule_.replacements)
      write(*replacement);
    for (const Pattern &pattern : rule_.apply.patterns) {
      if (!pattern.is(Kind::Instruction))
        write(pattern);
      else if (!written_.contains(&pattern))
        review_.refuse(Code::UnreachablePattern, pattern.headPath(),
                       quoted(pattern) + " would never be built: what replaces the root does not "
                                         "depend on its result");
    }
    add(StepKind::EraseRoot, emission_.shape.instructions.front().part, {});
    return {steps_.begin(), steps_.end()};
  }

private:
  void add(StepKind kind, Part part, std::vector<StepArgument> arguments) {
    steps_.push_back({kind, part, std::move(arguments)});
  }

  void write(const Pattern &pattern) {
    if (!written_.insert(&pattern).second)
      return;
    for (const Operand &input : llvm::drop_begin(pattern.operands, pattern.defs().size()))
      if (const Pattern *definer = rule_.apply.definerOf(input.name))
        write(*definer);
    if (pattern.is(Kind::Instruction))
      build(pattern);
    else if (pattern.is(Kind::Replace))
      replace(pattern);
  }

  void build(const Pattern &pattern) {
    const Opcode &opcode = pattern.opcode();
    Part part{&pattern};
    uint32_t id = builtCount_++;
    if (id == 0)
      add(StepKind::BuildFirst, part, {opcode.qualifiedName});
    else
      add(StepKind::Build, part, {id, opcode.qualifiedName});

    for (const Operand &result : pattern.defs())
      addOperand(id, part.at(result));
    if (opcode.intrinsic)
      add(StepKind::AddIntrinsic, part, {id, intrinsicId(opcode)});
    for (const Operand &input : llvm::drop_begin(pattern.operands, pattern.defs().size()))
      addOperand(id, part.at(input));

    if (opcode.touchesMemory) {
      uint32_t count = emission_.shape.instructions.size();
      add(StepKind::MergeMemory, part, {id, count});
      for (uint32_t matched = 0; matched < count; ++matched)
        steps_.back().arguments.emplace_back(matched);
    }
    if (pattern.flags)
      addFlags(id, part, *pattern.flags);
    emission_.meanings[pattern.name] = "OutMIs[" + std::to_string(id) + "]";
  }

  void addOperand(uint32_t id, Part part) {
    const Operand &operand = *part.operand;
    if (operand.number)
      return addLiteral(id, part);
    if (operand.isDef && !rule_.match.names.contains(operand.name)) {
      uint32_t made = registers_[operand.name] = makeRegister(part);
      emission_.meanings.try_emplace(operand.name,
                                     "State.TempRegisters[" + std::to_string(made) + "]");
      return add(StepKind::DefineRegister, part, {id, made, std::string("RegState::Define")});
    }
    if (auto made = registers_.find(operand.name); made != registers_.end())
      return add(StepKind::UseRegister, part, {id, made->second});

    if (auto [matched, definer] = rule_.match.names.lookup(operand.name);
        operand.isDef && definer != rule_.root)
      review_
          .refuse(Code::BadCombineOperand, operand.path,
                  "`apply` can define only new values and the root's results, not " +
                      quoted(operand))
          .note(matched->path,
                definer ? "it is a result of " + quoted(*definer) + ", which is not the root"
                        : "it is an input of what is matched");
    Location from = locate(operand.name, operand);
    if (id == 0 && from.instruction == 0 && !from.isPack)
      add(StepKind::CopyFromRoot, part, {from.operand});
    else
      add(from.isPack ? StepKind::CopyPack : StepKind::Copy, part,
          {id, from.instruction, from.operand});
  }

  void addLiteral(uint32_t id, Part part) {
    const Operand &literal = *part.operand;
    int64_t number = *literal.number;
    if (literal.isNamed()) {
      review_.refuse(Code::BadCombineOperand, literal.path, "a literal in `apply` has no name");
    } else if (part.pattern->opcode().is("G_CONSTANT")) {
      add(StepKind::AddTypedImmediate, part, {id, typeOf(part), number});
    } else if (literal.type) {
      uint32_t made = makeRegister(part);
      steps_.insert(steps_.begin() + 1, {StepKind::BuildConstant, part, {made, number}});
      add(StepKind::UseRegister, part, {id, made});
    } else {
      add(llvm::isInt<8>(number) ? StepKind::AddSmallImmediate : StepKind::AddImmediate, part,
          {id, number});
    }
  }

  void addFlags(uint32_t id, Part part, const Flags &flags) {
    for (llvm::StringRef name : flags.copied)
      for (auto [source, matched] : llvm::enumerate(emission_.shape.instructions))
        if (!matched.part.use && matched.part.pattern->name == name)
          add(StepKind::CopyFlags, part, {id, static_cast<uint32_t>(source)});
    if (!flags.set.empty())
      add(StepKind::SetFlags, part, {id, llvm::join(flags.set, " | ")});
    if (!flags.cleared.empty())
      add(StepKind::ClearFlags, part, {id, llvm::join(flags.cleared, " | ")});
  }

  void replace(const Pattern &pattern) {
    const Operand &replaced = pattern.operands[0];
    const Operand &substitute = pattern.operands[1];
    Part part{&pattern, nullptr, &replaced};
    Location from = locate(replaced.name, replaced);
    if (auto made = registers_.find(substitute.name); made != registers_.end())
      return add(StepKind::ReplaceWithNew, part, {from.instruction, from.operand, made->second});
    Location to = locate(substitute.name, substitute);
    add(StepKind::Replace, part, {from.instruction, from.operand, to.instruction, to.operand});
    emission_.preconditions.push_back({StepKind::CheckReplaceable, part, steps_.back().arguments});
  }

  /// All registers are made before anything is built, the latest first.
  uint32_t makeRegister(Part part) {
    uint32_t made = registerCount_++;
    steps_.push_front({StepKind::MakeRegister, part, {made, typeOf(part)}});
    return made;
  }

  /// Where a matched value is, which `user` needs.
  Location locate(llvm::StringRef name, const Operand &user) {
    if (auto found = emission_.shape.values.find(name); found != emission_.shape.values.end())
      return found->second;
    std::string text = quoted("$" + name);
    if (rule_.match.names.contains(name))
      review_
          .refuse(Code::UnknownCombineName, user.path,
                  text + " is not an operand of any instruction that is matched")
          .note(rule_.match.names.lookup(name).operand->path, "it is only passed to this fragment");
    else if (rule_.apply.definerOf(name))
      review_.refuse(Code::BadCombineOperand, user.path, text + " is needed to compute itself")
          .note(rule_.apply.names.lookup(name).operand->path, "it is defined here");
    else
      review_
          .refuse(Code::UnknownCombineName, user.path,
                  text + " is neither matched nor defined in `apply`")
          .suggest(name, {&rule_.match, &rule_.apply});
    return {};
  }

  StepArgument typeOf(Part part) {
    const Operand &operand = *part.operand;
    if (!operand.type) {
      refuseUntyped(part);
      return std::string();
    }
    if (operand.type.kind == OperandType::Kind::Plain)
      return emission_.lowLevelType(operand);

    llvm::StringRef source = operand.type.sameAs;
    if (operand.type.isPack() || locate(source, operand).isPack)
      review_
          .refuse(Code::BadCombineType, operand.path,
                  quoted(operand) +
                      " cannot have the type of a `GIVariadic`, which is many operands")
          .note(source.empty() ? ValuePath() : rule_.match.names.lookup(source).operand->path,
                "its type would be that of " + quoted("$" + source));
    std::vector<llvm::StringRef> &remembered = emission_.rememberedTypes;
    int64_t slot = llvm::find(remembered, source) - remembered.begin();
    if (std::cmp_equal(slot, remembered.size()))
      remembered.push_back(source);
    return -1 - slot;
  }

  void refuseUntyped(Part part) {
    const Operand &operand = *part.operand;
    std::string example = operand.number ? "(i32 " + operand.text() + ")" : "i32:" + operand.text();
    Annotator fault = review_.refuse(
        Code::MissingCombineType, operand.path,
        quoted(operand) + " needs a type, since nothing ties it to a matched operand; write one, " +
            "as in " + quoted(example) + ", or use `GITypeOf`");
    constexpr size_t mostUses = 2;
    size_t useCount = 0;
    for (const Pattern &user : rule_.apply.patterns)
      for (const Operand &mention : user.operands)
        if (operand.isNamed() && mention.name == operand.name && !mention.isDef &&
            useCount++ < mostUses)
          fault.note(mention.path, quoted(user) + " does not tie it to one either");
    if (operand.declared->isGeneric())
      fault.note(operand.declared->path, quoted(*part.pattern) +
                                             " ties this result only to its other " +
                                             quoted(*operand.declared->record) + " operands");
  }

  Emission &emission_;
  Review &review_;
  const Rule &rule_;
  std::deque<Step> steps_;
  llvm::SmallPtrSet<const Pattern *, 8> written_;
  llvm::StringMap<uint32_t> registers_;
  uint32_t registerCount_ = 0;
  uint32_t builtCount_ = 0;
};

} // namespace

std::vector<Step> writeActions(Emission &emission) {
  if (emission.rule.appliesOnlyCode())
    return {codeAction(emission)};
  return ActionWriter(emission).run();
}

} // namespace tdlens::combiner
