// A definition, the intrinsics that it expands to, and their typed bodies.
#pragma once

#include "core/neon/c_type.h"
#include "core/records/origins.h"
#include "core/records/record_table.h"

#include <optional>
#include <string>
#include <vector>

namespace tdlens::neon {

struct Intrinsic;

/// A part of a record, or some letters of a string there.
struct Site {
  ValuePath path;
  /// A slice of the string itself, not a copy.
  llvm::StringRef letters = {};
};

/// One type of a type string, such as `QUs`.
struct BaseType {
  /// `Types` or `CartesianProductWith`.
  const char *field;
  llvm::StringRef letters;
  CType type;
};

/// The result or one parameter in a prototype: `.` or `(>Q)`.
struct Slot {
  llvm::StringRef written;

  llvm::StringRef modifiers() const {
    return written.starts_with("(") ? written.drop_front().rtrim(')') : written;
  }
};

/// What an immediate operand must satisfy, which Clang checks at each call.
struct ImmediateCheck {
  Site site;
  const Record *kind;
  int64_t parameter;
  /// The parameter whose type the range depends on. Negative if there is none.
  int64_t context;
};

/// How the type goes into names.
enum class Naming : uint8_t {
  Typed,
  /// One builtin, with an `i` in its name, serves signed, unsigned and polynomial elements.
  SignlessBuiltin,
  Untyped,
};

/// One record of the class `Inst`.
struct Definition {
  const RecordTable *records;
  const Record *record;
  /// Before any type is put into it, as calls give it.
  llvm::StringRef name = {};
  Naming naming = Naming::Typed;
  /// The result comes first.
  llvm::SmallVector<Slot, 5> slots = {};
  /// The statements of its operation. With none, it calls a builtin.
  llvm::ArrayRef<Value> statements = {};
  llvm::StringRef archGuard = {};
  llvm::StringRef targetGuard = {};
  std::vector<ImmediateCheck> checks = {};
  bool isBigEndianSafe = false;
  bool isUnavailable = false;
  /// Its signatures are not to be trusted, so whatever depends on them fails in silence.
  bool isBroken = false;
  std::vector<const Intrinsic *> intrinsics = {};

  Site site() const { return {{record, {}}}; }
  Site site(llvm::StringRef field, llvm::StringRef letters = {}) const {
    return {site().path.then(PathStep::field(records->findName(field))), letters};
  }
  Site site(const BaseType &base) const { return site(base.field, base.letters); }
  Site site(Slot slot) const { return site("Prototype", slot.written); }
  ValuePath statementsPath() const {
    return site("Operation").path.then(PathStep::field(records->findName("Ops")));
  }
};

enum class NodeKind : uint8_t {
  /// It could not be read.
  Invalid,
  Parameter,
  Temporary,
  /// C that is written as it stands: `literal` and `name_replace`.
  Verbatim,
  /// A unary or binary operator of C.
  Operator,
  Call,
  /// The whole body of an intrinsic that has no operation.
  Builtin,
  Cast,
  Bitcast,
  /// `dup` and `dup_typed`. The value is the last operand.
  Duplicate,
  Splat,
  /// Its operands are two vectors and a `Mask`.
  Shuffle,
  Mask,
  /// `save_temp`.
  Declaration,
};

struct Node {
  NodeKind kind = NodeKind::Invalid;
  /// The body's first error is here.
  bool isAtFault = false;
  /// Which argument of its parent's dag it is, or which statement.
  uint32_t position = 0;
  /// The C operator, the variable's name, the callee as the dag names it, and so on.
  llvm::StringRef text;
  /// Absent for a mask, and where an error leaves it unknown.
  std::optional<CType> type;
  /// The intrinsic whose prototype decides the type, if one does, and the slot in that. For a call
  /// this is the callee, and for a parameter the intrinsic itself.
  const Intrinsic *typedBy = nullptr;
  uint32_t slot = 0;
  /// For a mask, the `sv` records that it comes to.
  std::vector<const Record *> lanes;
  std::vector<Node> operands;
};

struct Body {
  /// The last one gives the result.
  std::vector<Node> statements;
  llvm::SmallVector<const Intrinsic *, 2> callees;
  bool isTyped = false;
  /// The text that `name_replace` makes.
  std::vector<std::unique_ptr<std::string>> madeNames;
};

/// One C function or macro.
struct Intrinsic {
  const Definition *definition;
  /// Counts from 0 through all definitions.
  uint32_t index;
  /// The result's type is made from the first, and the parameters' from the second. They differ
  /// only in a product of type strings, as for `vreinterpret`.
  BaseType base;
  BaseType operandBase;
  /// Parallel to the definition's slots.
  llvm::SmallVector<CType, 5> types = {};
  std::string name = {};
  std::string archGuard = {};
  Body body = {};

  bool isCalled = false;
  /// Macros have no scopes of their own, so a body that calls one numbers its variables. Each of
  /// its forms takes the next number.
  std::optional<uint32_t> firstSuffix = {};

  const CType &result() const { return types.front(); }
  llvm::ArrayRef<CType> parameters() const { return llvm::ArrayRef(types).drop_front(); }
  const BaseType &baseOf(size_t slot) const { return slot == 0 ? base : operandBase; }

  /// A function could not pass on a constant, keep a pointer's alignment, or take an `__fp16`.
  bool isMacro() const;
  /// Whether a big-endian target must reverse the lanes of its operands and its result.
  bool dependsOnByteOrder() const;
  /// With no scalar in the prototype, one builtin takes bytes and serves every type. This is the
  /// slot whose type it is told.
  std::optional<size_t> overloadSlot() const;
  /// As C declares it, with no names for the parameters.
  std::string signature() const;
};

} // namespace tdlens::neon
