// The replies about patterns, and those that every area of queries uses.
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
  /// The text of the line where the place starts, unless that is too long to show.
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

/// Which view tells most about a name. `Record` is any other `def`.
TDLENS_CHOICE(NameKind, Record, Class, Instruction, Pattern, ValueType, CombineRule, NeonIntrinsic)

struct Name {
  NameKind kind = NameKind::Record;
  std::string name;
  /// A few words that tell it from its neighbours, or empty.
  std::string note;
  TDLENS_REPLY(Name, kind, name, note)
};

struct NamePage {
  /// All that match, not only those on this page.
  uint32_t total = 0;
  std::vector<Name> rows;
  /// Where the selected name stands among them, if the query takes one and it matches.
  std::optional<uint32_t> position;
  TDLENS_REPLY(NamePage, total, rows, position)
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

/// `Fault` is where a broken pattern failed, and `Arbitrary` a type that nothing decided. A
/// `Remark` is worth seeing beside the tree, but is too often harmless to be a warning.
TDLENS_CHOICE(MarkKind, Fault, Arbitrary, Remark)

struct Mark {
  MarkKind kind = MarkKind::Remark;
  std::string text;
  TDLENS_REPLY(Mark, kind, text)
};

struct TreeNode {
  /// Counts from 0 through a source tree and then its result, parents first.
  uint32_t id = 0;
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
  std::vector<Mark> marks;
  std::vector<TreeNode> children;
  TDLENS_REPLY(TreeNode, id, kind, label, name, predicates, transform, results, origins, definition,
               marks, children)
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
  /// The first 64. A broken pattern has as much of one form as could be read, or none.
  std::vector<PatternForm> forms;
  std::vector<Diagnostic> diagnostics;
  /// What is worth knowing about the pattern as a whole.
  std::vector<Mark> marks;
  TDLENS_REPLY(PatternDetail, row, predicates, expansions, forms, diagnostics, marks)
};

/// Text that imposes a constraint.
struct Citation {
  /// What the text is, such as "register class" or "type profile".
  std::string label;
  Place place;
  /// Cut to one short line.
  std::string text;
  TDLENS_REPLY(Citation, label, place, text)
};

/// One constraint in the reason for a type.
struct Link {
  /// In plain words, with code in backticks. It says what was removed.
  std::string text;
  /// The node that it narrowed, if that is in the form's trees.
  std::optional<uint32_t> node;
  std::vector<ValueType> removed;
  std::vector<ValueType> left;
  /// Best first.
  std::vector<Citation> citations;
  TDLENS_REPLY(Link, text, node, removed, left, citations)
};

struct Reason {
  /// One sentence that answers the question.
  std::string summary;
  /// In the order in which they are best read.
  std::vector<Link> links;
  /// The types that the node lacks and that are worth asking `whyNot` about.
  std::vector<ValueType> lacking;
  TDLENS_REPLY(Reason, summary, links, lacking)
};

struct TypeChange {
  uint32_t node = 0;
  uint32_t result = 0;
  /// As in `TreeNode::results`.
  std::vector<ModeTypes> types;
  TDLENS_REPLY(TypeChange, node, result, types)
};

struct Step {
  std::string text;
  /// Never empty, unless this is a conflict that no type is to blame for.
  std::vector<TypeChange> changes;
  /// Other nodes that took part.
  std::vector<uint32_t> involved;
  std::vector<Citation> citations;
  TDLENS_REPLY(Step, text, changes, involved, citations)
};

/// The inference of one form. Every result starts out unknown, which is any legal type, and after
/// the last step it is as in the form's own trees.
struct Replay {
  std::vector<Step> steps;
  /// The step at which a broken pattern fails.
  std::optional<uint32_t> conflict;
  TDLENS_REPLY(Replay, steps, conflict)
};

TDLENS_CHOICE(StageKind, Written, Inlined, Inferred, Variants, PerMode)

struct StageTree {
  /// Such as "alternative 2 of 3", "commuted" or a mode's name.
  std::string title;
  TreeNode source;
  std::optional<TreeNode> result;
  /// Why it goes no further. Empty if it does.
  std::string dropped;
  /// The entry of `PatternDetail::forms` whose nodes have the same ids, if there is one.
  std::optional<uint32_t> form;
  /// For `PerMode`, the mode. Otherwise empty.
  std::string mode;
  TDLENS_REPLY(StageTree, title, source, result, dropped, form, mode)
};

struct Stage {
  /// None if the pattern does not get this far.
  std::vector<StageTree> trees;
  /// How many more there are than are listed.
  uint32_t omitted = 0;
  TDLENS_REPLY(Stage, trees, omitted)
};

/// A first answer to an edit, from the edited statement alone.
struct Preview {
  /// A pattern that the edited text makes, or else the selected one typed again.
  std::optional<PatternDetail> pattern;
  /// Only those that the edit is known to cause. Places in the edited file are in its new text.
  std::vector<Diagnostic> diagnostics;
  TDLENS_REPLY(Preview, pattern, diagnostics)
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

} // namespace tdlens::reply
