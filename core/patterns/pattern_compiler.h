// Compiles one written pattern, from its record to its typed forms.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// An instruction's own `Pattern` field, or a record that derives from `Pattern`.
enum class PatternKind : uint8_t { Own, Separate };

/// Why a form selects nothing.
enum class Drop : uint8_t {
  None,
  /// The pattern has an error.
  Broken,
  /// It has no result instructions.
  NoResult,
  /// Nothing gives some node of the source, or of the result, any type at all.
  UntypedSource,
  UntypedResult,
  /// It has a constant where a DAG never has one.
  MisplacedConstant,
  /// In every mode, some node is left with no type.
  NoMode,
};

/// One choice among a source's fragment alternatives, or a variant of one.
///
/// `llvm-tblgen` copies a form for each hardware mode. Here a copy is only a way of looking at it:
/// see `TypeSets::inMode`.
struct Form {
  const Node *source = nullptr;
  /// The modes that get a copy. The default mode's also serves the modes that no type mentions.
  ModeMask copies = 0;
  /// The modes in which it exists, by a copy of their own or by the default's.
  ModeMask modes = 0;
  uint32_t shapeHash = 0;
  Effects effects = {};
  Drop drop = Drop::None;
  bool isVariant = false;

  /// Whether it got as far as being copied for each mode, even if no copy was left.
  bool isComplete() const { return drop == Drop::None || drop == Drop::NoMode; }
};

/// Scopes are numbered across all records, in two rounds for instructions: first while the named
/// nodes of each are typed alone, and then while each is inlined whole. A `Pat` does both at once.
struct ScopeRounds {
  uint32_t reading = 0;
  uint32_t inlining = 0;

  bool operator==(const ScopeRounds &) const = default;
};

/// The types that an instruction inside a result had left when nothing decided among them.
struct ArbitraryChoice {
  const Node *node;
  TypeSet among;
  TypeSet chosen;
};

struct CompiledPattern {
  /// Null if it could not be read.
  const Node *result = nullptr;
  /// The alternatives, then their variants.
  llvm::SmallVector<Form, 2> forms;
  llvm::SmallVector<ArbitraryChoice, 2> choices;
  /// The result that was left with several types, if that is why it failed.
  Slot ambiguity;
  /// How many scopes it numbered.
  ScopeRounds scopeCounts;
};

/// `scopesBefore` is how many scopes come before this record's in each round. A broken pattern has
/// one form, with as much of its source as was understood, or none.
CompiledPattern compilePattern(Compilation &compilation, PatternKind kind,
                               ScopeRounds scopesBefore);

/// Types the `DefaultOps` of an operand, and returns their trees.
llvm::SmallVector<Node *, 2> compileDefaults(Compilation &compilation);

} // namespace tdlens
