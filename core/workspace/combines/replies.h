// The replies about combine rules.
#pragma once

#include "core/workspace/replies.h"

namespace tdlens::reply {

/// One line of the outline of combiners and their groups.
struct CombineGroup {
  std::string name;
  /// Zero for a combiner.
  uint32_t depth = 0;
  uint32_t ruleCount = 0;
  TDLENS_REPLY(CombineGroup, name, depth, ruleCount)
};

struct CombineOperand {
  /// Such as `$x` or `0`.
  std::string text;
  /// The same for all operands that are one value. Empty for a bare literal.
  std::string value;
  bool isResult = false;
  /// Such as `i32` or `GITypeOf<$x>`. Empty if it has none.
  std::string type;
  bool isInferred = false;
  /// A position in the rule's `classes`.
  std::optional<uint32_t> typeClass;
  Place place;
  /// Whether the rule's error is here.
  bool isFaulty = false;
  Reason why;
  TDLENS_REPLY(CombineOperand, text, value, isResult, type, isInferred, typeClass, place, isFaulty,
               why)
};

TDLENS_CHOICE(CombineNodeKind, Instruction, Intrinsic, AnyOpcode, Fragment, Builtin, Code)

/// The two orders of a commutative instruction's inputs.
struct CombineOrder {
  std::string written;
  std::string swapped;
  /// The form that matches the swapped order, as far as patterns tell. Absent if none does.
  std::optional<uint32_t> swappedIn;
  TDLENS_REPLY(CombineOrder, written, swapped, swappedIn)
};

/// One pattern. A fragment's use is replaced by the patterns of one alternative, if it has any.
struct CombineNode {
  CombineNodeKind kind = CombineNodeKind::Code;
  bool isMatched = false;
  bool isRoot = false;
  /// The operator, or the start of the C++.
  std::string label;
  /// The name that the text gives it, without its `$`, or empty.
  std::string name;
  /// What it names, which is several opcodes for `wip_match_opcode`.
  std::vector<Name> records;
  /// The fragment that it is from, or empty.
  std::string fragment;
  /// Such as `FmNoNans`, `not FmNsz` or `$mi`.
  std::vector<std::string> flags;
  std::string code;
  std::vector<CombineOperand> operands;
  std::optional<CombineOrder> order;
  Place place;
  bool isFaulty = false;
  TDLENS_REPLY(CombineNode, kind, isMatched, isRoot, label, name, records, fragment, flags, code,
               operands, order, place, isFaulty)
};

struct CombineArgument {
  std::string name;
  std::string value;
  TDLENS_REPLY(CombineArgument, name, value)
};

/// One line of a match table.
struct CombineStep {
  /// Such as `GIM_CheckOpcode`.
  std::string opcode;
  std::vector<CombineArgument> arguments;
  /// The C++ that it runs, expanded, or empty.
  std::string code;
  TDLENS_REPLY(CombineStep, opcode, arguments, code)
};

struct ExplainedCombineStep {
  CombineStep step;
  /// In plain words, with code in backticks.
  std::string meaning;
  /// What it comes from, as positions in the rule's `nodes` and in that node's `operands`.
  std::optional<uint32_t> node;
  std::optional<uint32_t> operand;
  TDLENS_REPLY(ExplainedCombineStep, step, meaning, node, operand)
};

/// A combiner that has a rule.
struct CombineUse {
  std::string combiner;
  /// The rule's number there, by which it can be turned off.
  uint32_t id = 0;
  TDLENS_REPLY(CombineUse, combiner, id)
};

/// One form of a rule: a permutation, or an opcode of `wip_match_opcode`. A broken rule has as many
/// nodes as could be read, and no program.
struct CombineRule {
  std::string name;
  /// Its whole statement.
  Place place;
  std::vector<CombineUse> uses;
  /// The groups that list it.
  std::vector<std::string> groups;
  std::vector<Name> predicates;
  /// Such as `Register $info`.
  std::vector<std::string> matchData;
  /// A title for each of its forms, and which one this is.
  std::vector<std::string> forms;
  uint32_t form = 0;
  /// The names that have one type, without their `$`.
  std::vector<std::vector<std::string>> classes;
  /// Those of `match`, then those of `apply`. The links of a reason refer to them by position.
  std::vector<CombineNode> nodes;
  /// As the first of its uses runs it.
  std::vector<ExplainedCombineStep> program;
  std::vector<Diagnostic> diagnostics;
  TDLENS_REPLY(CombineRule, name, place, uses, groups, predicates, matchData, forms, form, classes,
               nodes, program, diagnostics)
};

struct PrintedCombineProgram {
  /// Which alternative each use of a fragment takes, such as `[a[0], b[1]]`.
  std::string permutation;
  /// The root's.
  std::string opcode;
  std::vector<CombineStep> steps;
  TDLENS_REPLY(PrintedCombineProgram, permutation, opcode, steps)
};

/// One entry of `tdlens combines --json`.
struct PrintedCombineRule {
  std::string combiner;
  uint32_t id = 0;
  std::string name;
  std::vector<std::vector<std::string>> classes;
  std::vector<PrintedCombineProgram> programs;
  TDLENS_REPLY(PrintedCombineRule, combiner, id, name, classes, programs)
};

} // namespace tdlens::reply
