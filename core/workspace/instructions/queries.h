// Instructions: their operands, their flags and what selects them.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {
namespace reply {

/// A `Part` is a sub-operand of the last operand before it.
TDLENS_CHOICE(OperandRole, Output, Input, Part, ImplicitDef, ImplicitUse)

struct OperandRow {
  OperandRole role = OperandRole::Input;
  /// Without its `$`, or empty.
  std::string name;
  /// Its class, operand record or register.
  std::string record;
  /// The same, but `Class<Argument, …>` for an anonymous record.
  std::string label;
  /// As in `TreeNode::results`: empty if it has no type of its own.
  std::vector<ModeTypes> types;
  /// What is special about it in a pattern, or empty.
  std::string note;
  TDLENS_REPLY(OperandRow, role, name, record, label, types, note)
};

/// `Unset` is a flag that nothing decides and that may not be guessed.
TDLENS_CHOICE(FlagSource, Stated, Inferred, Guessed, Unset)

struct FlagReason {
  /// `mayLoad`, `mayStore` or `hasSideEffects`.
  std::string flag;
  bool value = false;
  FlagSource source = FlagSource::Stated;
  /// In plain words, with code in backticks.
  std::string text;
  /// What may come as a surprise, or empty.
  std::string caveat;
  std::vector<Citation> citations;
  TDLENS_REPLY(FlagReason, flag, value, source, text, caveat, citations)
};

/// An operator, an intrinsic or a complex pattern in the pattern that flags are inferred from.
struct FlagNode {
  std::string name;
  /// The flags that it turns on.
  std::vector<std::string> flags;
  /// Its text in the pattern, then its properties.
  std::vector<Citation> citations;
  TDLENS_REPLY(FlagNode, name, flags, citations)
};

struct FlagInference {
  PatternRow pattern;
  /// The first 12 distinct ones, with those that turn a flag on before the others.
  std::vector<FlagNode> nodes;
  TDLENS_REPLY(FlagInference, pattern, nodes)
};

struct InstructionDetail {
  std::string name;
  Place place;
  /// Its `AsmString` and its `Constraints`.
  std::string assembly;
  std::string constraints;
  std::vector<std::string> predicates;
  std::vector<OperandRow> operands;
  bool isVariadic = false;
  std::vector<FlagReason> flags;
  /// Absent unless a pattern decides the flags that the instruction leaves unset.
  std::optional<FlagInference> inference;
  /// What is wrong with its definition, or empty. Its operands may then be missing.
  std::string fault;
  TDLENS_REPLY(InstructionDetail, name, place, assembly, constraints, predicates, operands,
               isVariadic, flags, inference, fault)
};

} // namespace reply

class InstructionQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// Those whose names have every word of `filter`: the target's own, then the library's.
  reply::NamePage listInstructions(const std::string &filter, const std::string &selected,
                                   uint32_t offset, uint32_t limit);
  std::optional<reply::InstructionDetail> instruction(const std::string &name);
  /// The patterns that have it at the root of their result, or else those that have it further in.
  /// If `mode` is not empty, only those that exist in that hardware mode. Those with the fewest
  /// instructions come first.
  reply::NamePage patternsProducing(const std::string &name, bool atRoot, const std::string &mode,
                                    uint32_t offset, uint32_t limit);

  TDLENS_QUERIES(InstructionQueries) {
    TDLENS_QUERY(listInstructions, filter, selected, offset, limit);
    TDLENS_QUERY(instruction, name);
    TDLENS_QUERY(patternsProducing, name, atRoot, mode, offset, limit);
  }
};

} // namespace tdlens
