#include "core/combiner/rule_checks.h"

namespace tdlens::combiner {
namespace {

using Kind = Pattern::Kind;

void checkPacks(Review &review, const Pattern &pattern, bool isMatch) {
  for (const Operand &operand : pattern.operands) {
    if (!operand.type.isPack())
      continue;
    std::string objection;
    if (!pattern.is(Kind::Instruction) || !pattern.opcode().takesExtras())
      objection = quoted(pattern) + " has a fixed number of operands";
    else if (operand.isDef)
      objection = "it is a result";
    else if (isMatch && &operand != &pattern.operands.back())
      objection = "it is not the last operand";
    if (!objection.empty())
      review
          .refuse(Code::BadCombineType, operand.path,
                  quoted(operand) + " cannot be a `GIVariadic` here: " + objection)
          .note(operand.writtenOn == &operand ? ValuePath() : operand.writtenOn->path,
                "this makes it one");
  }
}

void checkMatched(Review &review, const Rule &rule, const Pattern &pattern) {
  checkPacks(review, pattern, true);
  if (pattern.is(Kind::Code) && !pattern.code.contains("return "))
    review.warn(Code::SuspiciousCode, pattern.path,
                "C++ in `match` must return whether the rule applies, and this has no `return`");
  if (pattern.flags && !pattern.flags->copied.empty())
    review.refuse(Code::BadCombineOperand, pattern.flags->path,
                  "only `apply` can copy the flags of " + quoted("$" + pattern.flags->copied[0]));
  if (const Pattern *first = rule.match.firstOf(Kind::AnyOpcode);
      pattern.is(Kind::AnyOpcode) && first != &pattern)
    review
        .refuse(Code::BadCombinePattern, pattern.headPath(),
                "a rule can have only one `wip_match_opcode`")
        .note(first->headPath(), "this is the first");
}

void checkCopiedFlags(Review &review, const Rule &rule, const Flags &flags) {
  for (llvm::StringRef name : flags.copied) {
    const Pattern *source = rule.match.patternNamed(name);
    if (!source)
      review.refuse(Code::UnknownCombineName, flags.path,
                    "flags are copied from a matched instruction, and none is named " +
                        quoted("$" + name));
    else if (!source->is(Kind::Instruction))
      review
          .refuse(Code::BadCombineOperand, flags.path,
                  quoted("$" + name) + " is not an instruction, so it has no flags to copy")
          .note(source->headPath(), "it names this");
  }
}

void checkErase(Review &review, const Rule &rule, const Pattern &erase) {
  const Pattern &root = *rule.root;
  if (rule.apply.patterns.size() > 1)
    review.refuse(Code::BadCombinePattern, erase.headPath(),
                  "`GIEraseRoot` must be the only pattern in `apply`");
  else if (!root.is(Kind::Instruction) || !root.defs().empty())
    review
        .refuse(Code::BadCombineRoot, erase.headPath(),
                "`GIEraseRoot` needs a root that is an instruction without results")
        .note(root.headPath(), root.is(Kind::Instruction)
                                   ? "the root has " + counted(root.defs().size(), "result")
                                   : "the root is " + quoted(root));
}

void checkReplace(Review &review, const Rule &rule, const Operand &replaced) {
  if (rule.match.definerOf(replaced.name) != rule.root)
    review
        .refuse(Code::BadCombineRoot, replaced.path,
                "`GIReplaceReg` can replace only a result of the root, not " + quoted(replaced))
        .note(rule.root->headPath(), "this is the root");
}

/// A typed literal is built into a register, and any other is an integer immediate, whatever the
/// opcode wants there.
void checkLiteral(Review &review, const Pattern &pattern, const Operand &literal) {
  const Opcode &opcode = pattern.opcode();
  bool wantsFloat = opcode.is("G_FCONSTANT");
  if (!literal.declared->isNeverRegister || opcode.is("G_CONSTANT") ||
      !(literal.type || wantsFloat))
    return;
  review
      .warn(Code::MisplacedLiteral, literal.path,
            quoted(literal) +
                (literal.type ? " has a type, so it becomes a register that holds an integer"
                              : " becomes an integer immediate") +
                ", but " + quoted(pattern) +
                (wantsFloat ? " takes a floating-point immediate; build it in C++"
                            : " takes an immediate here; leave out the type"))
      .note(literal.declared->path, "the operand is declared here");
}

void checkApplied(Review &review, const Rule &rule, const Pattern &pattern) {
  const Pattern &first = rule.apply.patterns.front();
  if (first.is(Kind::Code) != pattern.is(Kind::Code))
    review
        .refuse(Code::BadCombinePattern, pattern.headPath(),
                "`apply` is either all C++ or all instructions")
        .note(first.headPath(), "it starts with " + quoted(first));
  if (pattern.is(Kind::Code))
    return;

  checkPacks(review, pattern, false);
  if (const Pattern *anyOpcode = rule.match.firstOf(Kind::AnyOpcode))
    review
        .refuse(Code::BadCombinePattern, pattern.headPath(),
                "after `wip_match_opcode`, `apply` must be C++")
        .note(anyOpcode->headPath(), "this names no operands to build from");
  if (!rule.matchData.empty())
    review
        .refuse(Code::BadCombineRule, rule.matchData.front().path,
                "match data can be used only if `apply` is all C++")
        .note(pattern.headPath(), "this is not C++");
  if (pattern.flags)
    checkCopiedFlags(review, rule, *pattern.flags);
  if (pattern.is(Kind::Erase))
    checkErase(review, rule, pattern);
  if (pattern.is(Kind::Replace))
    checkReplace(review, rule, pattern.operands.front());
  for (const Operand &operand : pattern.operands)
    if (operand.number && pattern.is(Kind::Instruction))
      checkLiteral(review, pattern, operand);
}

} // namespace

void checkRule(Review &review, const Rule &rule) {
  for (const Pattern &pattern : rule.match.patterns)
    checkMatched(review, rule, pattern);
  for (const Pattern &pattern : rule.apply.patterns)
    checkApplied(review, rule, pattern);
}

} // namespace tdlens::combiner
