// Everything that the core says to its callers. The TypeScript types are generated from this file.
#pragma once

#include "core/workspace/reflection.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tdlens::reply {

/// A stretch of text. Lines and columns count from 1, columns in UTF-16 units as editors count
/// them, and the end is exclusive.
struct Place {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t endLine = 0;
  uint32_t endColumn = 0;
  TDLENS_REPLY(Place, file, line, column, endLine, endColumn)
};

TDLENS_CHOICE(Severity, Error, Warning, Note)

struct Remark {
  std::string message;
  /// Absent when no text is at fault, as with a malformed `-D` name.
  std::optional<Place> place;
  /// The text of the line where the place starts.
  std::string sourceLine;
  TDLENS_REPLY(Remark, message, place, sourceLine)
};

/// An edit that mends a problem: `replacement` goes in place of the text at `place`.
struct Fix {
  std::string title;
  Place place;
  std::string replacement;
  TDLENS_REPLY(Fix, title, place, replacement)
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string code;
  Remark remark;
  std::vector<Remark> notes;
  std::vector<Fix> fixes;
  TDLENS_REPLY(Diagnostic, severity, code, remark, notes, fixes)
};

TDLENS_CHOICE(Phase, Records, Target, Patterns)

struct Progress {
  Phase phase = Phase::Records;
  /// Records built or patterns typed so far.
  uint32_t done = 0;
  /// Zero while it is not known.
  uint32_t total = 0;
  TDLENS_REPLY(Progress, phase, done, total)
};

struct Summary {
  /// The name of the `Target` record, or empty if there is none.
  std::string target;
  /// The hardware modes, `DefaultMode` first.
  std::vector<std::string> modes;
  /// Every file that was read, the main file first.
  std::vector<std::string> files;
  uint32_t recordCount = 0;
  /// Patterns as written: what `listPatterns` pages through.
  uint32_t patternCount = 0;
  TDLENS_REPLY(Summary, target, modes, files, recordCount, patternCount)
};

/// A pattern as written: one `Pattern` record, or one instruction that has a pattern.
struct PatternRow {
  /// The record's name, which identifies the pattern.
  std::string name;
  /// The two dags, on one line each. For an instruction's own pattern the result is its name.
  std::string source;
  std::string result;
  Place place;
  /// How many forms it has, over fragment alternatives and variants.
  uint32_t formCount = 0;
  bool broken = false;
  TDLENS_REPLY(PatternRow, name, source, result, place, formCount, broken)
};

struct PatternPage {
  /// All that match, not only those on this page.
  uint32_t total = 0;
  std::vector<PatternRow> rows;
  TDLENS_REPLY(PatternPage, total, rows)
};

TDLENS_CHOICE(TypeFamily, Integer, Float, IntegerVector, FloatVector, Pointer, Other)

struct ValueType {
  std::string name;
  TypeFamily family = TypeFamily::Other;
  TDLENS_REPLY(ValueType, name, family)
};

/// The types that one result may have in some hardware modes. No types means that none fits.
struct ModeTypes {
  std::vector<std::string> modes;
  std::vector<ValueType> types;
  TDLENS_REPLY(ModeTypes, modes, types)
};

/// `Operator` is an SDNode, `Register` a register or a class of them, `Operand` an operand record
/// and `Variable` a bare `$name`.
TDLENS_CHOICE(NodeKind, Operator, Intrinsic, Instruction, Transform, ComplexPattern, Register,
              Operand, Immediate, ValueType, Variable, Other)

/// `Node` is the node's own text in a dag. `Value` is text that it got its value from, such as a
/// template argument. `Fragment` is the use of a fragment that brought the node in.
TDLENS_CHOICE(OriginRole, Node, Value, Cast, Fragment)

struct Origin {
  OriginRole role = OriginRole::Node;
  Place place;
  /// The text at that place, cut to one short line.
  std::string text;
  TDLENS_REPLY(Origin, role, place, text)
};

struct TreeNode {
  NodeKind kind = NodeKind::Other;
  /// The operator or leaf, such as `add`, `GPR` or `42`. Empty for a bare `$name`.
  std::string label;
  /// The name without its `$`, or empty.
  std::string name;
  /// The fragments whose code must accept this node.
  std::vector<std::string> predicates;
  /// The `SDNodeXForm` that a fragment attached, or empty.
  std::string transform;
  /// One entry for each result. Modes with the same types share a `ModeTypes`, and each mode of
  /// the target is in exactly one. An entry is empty if nothing is known of that result.
  std::vector<std::vector<ModeTypes>> results;
  /// The text behind the node, best first. It is empty for a node that no text wrote.
  std::vector<Origin> origins;
  /// Where the record that `label` names is defined.
  std::optional<Place> definition;
  std::vector<TreeNode> children;
  TDLENS_REPLY(TreeNode, kind, label, name, predicates, transform, results, origins, definition,
               children)
};

/// One way in which a pattern matches: a choice of fragment alternatives, or a commuted or
/// reassociated variant of one.
struct PatternForm {
  TreeNode source;
  std::optional<TreeNode> result;
  /// The source tree on one line, without types.
  std::string text;
  bool variant = false;
  int32_t complexity = 0;
  /// The hardware modes in which this form exists.
  std::vector<std::string> modes;
  TDLENS_REPLY(PatternForm, source, result, text, variant, complexity, modes)
};

struct Predicate {
  std::string name;
  /// Its C++ condition.
  std::string condition;
  Place place;
  TDLENS_REPLY(Predicate, name, condition, place)
};

/// A `defm` or one turn of a `foreach` that made a record.
struct Expansion {
  /// Such as `defm ADD : Binary` or `foreach vt = v4i32`.
  std::string text;
  Place place;
  TDLENS_REPLY(Expansion, text, place)
};

struct PatternDetail {
  PatternRow row;
  std::vector<Predicate> predicates;
  /// Innermost first.
  std::vector<Expansion> expansions;
  /// A broken pattern has as much of one form as could be read, or none.
  std::vector<PatternForm> forms;
  std::vector<Diagnostic> diagnostics;
  TDLENS_REPLY(PatternDetail, row, predicates, expansions, forms, diagnostics)
};

struct ScratchResult {
  /// The name under which places refer to the scratch file.
  std::string file;
  Summary summary;
  /// The patterns that the scratch file adds.
  std::vector<PatternRow> patterns;
  std::vector<Diagnostic> diagnostics;
  TDLENS_REPLY(ScratchResult, file, summary, patterns, diagnostics)
};

struct InstructionFlags {
  std::string name;
  bool mayLoad = false;
  bool mayStore = false;
  bool hasSideEffects = false;
  TDLENS_REPLY(InstructionFlags, name, mayLoad, mayStore, hasSideEffects)
};

/// One entry of `tdlens patterns --json`.
struct PrintedPattern {
  std::string source;
  std::string result;
  int32_t complexity = 0;
  TDLENS_REPLY(PrintedPattern, source, result, complexity)
};

/// The TypeScript module that declares every reply.
inline std::string typeScriptDeclarations() {
  TypeScriptDeclarations declarations;
  declarations.add<Progress>();
  declarations.add<PatternPage>();
  declarations.add<PatternDetail>();
  declarations.add<ScratchResult>();
  declarations.add<InstructionFlags>();
  declarations.add<PrintedPattern>();
  return declarations.text();
}

} // namespace tdlens::reply
