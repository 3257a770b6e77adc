// A combine rule as plain data. Each part keeps the path to its value, so that its text can be
// found when something asks.
#pragma once

#include "core/combiner/opcode.h"

#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>
#include <vector>

namespace tdlens::combiner {

struct OperandType {
  /// A value type, a `GITypeOf` or a `GIVariadic`.
  enum class Kind : uint8_t { None, Plain, SameAs, Pack };

  Kind kind = Kind::None;
  const Record *valueType = nullptr;
  /// The matched operand whose type it is.
  llvm::StringRef sameAs = {};
  /// How many operands a pack stands for. A `most` of zero is no bound.
  uint32_t least = 0;
  uint32_t most = 0;

  explicit operator bool() const { return kind != Kind::None; }
  bool operator==(const OperandType &) const = default;
  bool isPack() const { return kind == Kind::Pack; }
  std::string text() const;
};

/// It has a name, a number or both.
struct Operand {
  llvm::StringRef name;
  std::optional<int64_t> number;
  OperandType type;
  bool isDef = false;
  ValuePath path;
  /// What the opcode says of this position. Null in any other kind of pattern.
  const DeclaredOperand *declared = nullptr;
  /// The operand on which its type is written, which may be itself.
  const Operand *writtenOn = nullptr;
  /// If its type was inferred instead, the named operand whose class gave it.
  const Operand *inferredThrough = nullptr;

  bool isNamed() const { return !name.empty(); }
  /// Such as `$x`, `0` or `0:$x`.
  std::string text() const;
};

/// An `(MIFlags …)` operand.
struct Flags {
  ValuePath path;
  std::vector<llvm::StringRef> set;
  std::vector<llvm::StringRef> cleared;
  /// The names of matched instructions.
  std::vector<llvm::StringRef> copied;
};

struct Fragment;

struct Pattern {
  enum class Kind : uint8_t { Instruction, AnyOpcode, Fragment, Replace, Erase, Code };

  Kind kind = Kind::Code;
  /// One that the text leaves unnamed is named after its position.
  std::string name;
  bool isNamedInText = false;
  ValuePath path;
  /// The dag's operator. Null for code.
  const Record *head = nullptr;
  std::vector<Operand> operands;

  /// An instruction's opcode, or all that `wip_match_opcode` lists.
  llvm::SmallVector<const Opcode *, 1> opcodes;
  std::optional<Flags> flags;
  const Fragment *fragment = nullptr;
  /// How many permutations in a row take the same alternative of the fragment.
  uint32_t stride = 1;
  llvm::StringRef code;

  bool is(Kind other) const { return kind == other; }
  const Opcode &opcode() const { return *opcodes.front(); }
  llvm::ArrayRef<Operand> defs() const;
  /// The narrowest text that stands for it.
  ValuePath headPath() const { return head ? path.then(PathStep::dagOperator()) : path; }
};

/// A `match`, an `apply`, or one alternative of a fragment. Its parts point at one another, so it
/// can be moved but not copied.
struct Block {
  Block() = default;
  Block(Block &&) = default;

  struct Name {
    /// Its def, or else its first use.
    const Operand *operand = nullptr;
    /// Null if its value comes from outside.
    const Pattern *definer = nullptr;
  };

  std::vector<Pattern> patterns;
  llvm::StringMap<Name> names;

  const Pattern *definerOf(llvm::StringRef name) const { return names.lookup(name).definer; }
  const Pattern *patternNamed(llvm::StringRef name) const;
  const Pattern *firstOf(Pattern::Kind kind) const;
};

struct Parameter {
  enum class Kind : uint8_t { Root, Operand, Immediate };

  Kind kind;
  llvm::StringRef name;
  ValuePath path;
};

/// A `GICombinePatFrag`.
struct Fragment {
  const Record *record = nullptr;
  /// Its `outs`, then its `ins`.
  std::vector<Parameter> parameters;
  uint32_t outputCount = 0;
  /// The position of its root among the parameters. It has one if it has any output.
  std::optional<uint32_t> root;
  std::vector<Block> alternatives;

  llvm::ArrayRef<Parameter> outputs() const {
    return llvm::ArrayRef(parameters).take_front(outputCount);
  }
  llvm::ArrayRef<Parameter> inputs() const {
    return llvm::ArrayRef(parameters).drop_front(outputCount);
  }
};

/// A variable that carries data from the C++ of `match` to that of `apply`.
struct MatchData {
  llvm::StringRef name;
  llvm::StringRef type;
  ValuePath path;
};

/// Two operands that an opcode declares to have one type.
struct Tie {
  const Pattern *pattern;
  const Operand *first;
  const Operand *second;
};

struct Rule {
  const Record *record = nullptr;
  llvm::StringRef rootName;
  ValuePath rootPath;
  std::vector<MatchData> matchData;
  Block match;
  Block apply;
  /// The matched pattern that the rule replaces, and those of `apply` that take its place.
  const Pattern *root = nullptr;
  std::vector<const Pattern *> replacements;
  std::vector<Tie> ties;
  /// The names that ties lead to have one type. A name that no generic opcode has is in none.
  std::vector<std::vector<llvm::StringRef>> classes;
  /// Choices of one alternative for each use of a fragment.
  uint32_t permutationCount = 1;

  bool appliesOnlyCode() const;
  std::optional<uint32_t> classOf(llvm::StringRef name) const;
  /// As `llvm-tblgen` labels a permutation, such as `[a[0], b[1]]`.
  std::string labelOf(uint32_t permutation) const;
};

/// Which alternative a use of a fragment takes.
uint32_t alternativeOf(const Pattern &use, uint32_t permutation);

/// A pattern or an operand as it stands in one permutation.
struct Part {
  const Pattern *pattern = nullptr;
  /// The use of the fragment that the pattern is in, or null.
  const Pattern *use = nullptr;
  const Operand *operand = nullptr;

  Part at(const Operand &other) const { return {pattern, use, &other}; }
  /// The rule's argument if the operand is a parameter, or else the operand itself.
  const Operand &actual() const;
  /// The name of its value, which differs from every other's. Empty for a bare number.
  std::string valueName() const;
};

} // namespace tdlens::combiner
