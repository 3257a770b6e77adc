// The syntax tree. It knows nothing of what names mean.
#pragma once

#include "core/source/span.h"
#include "core/syntax/operators.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Allocator.h"

#include <cstdint>
#include <type_traits>

namespace tdlens::syntax {

enum class TypeKind : uint8_t { Bit, Bits, Int, String, List, Dag, Named };

struct TypeExpr {
  TypeKind kind = TypeKind::Bit;
  Span span;
  llvm::StringRef name;
  int64_t width = 0;
  const TypeExpr *element = nullptr;
};

enum class ExprKind : uint8_t {
  /// `number`.
  Integer,
  /// `number`, as wide as its digits.
  Binary,
  /// `text`, for each of these three.
  String,
  Code,
  Name,
  Unset,
  /// `{operands}`.
  Bits,
  /// `[operands]<type>`.
  List,
  /// `(operands[0] operands[1], …)`.
  Dag,
  /// `operands[0]:$text` in a dag, or `$text` with no operand.
  Labelled,
  /// `text<operands>`: a parent, or an anonymous record.
  Reference,
  /// `text = operands[0]` among a reference's operands.
  NamedArgument,
  /// `!op<type>(operands)`.
  Operation,
  /// `operands[0]{operands[1], …}`.
  BitSelection,
  /// `operands[0][operands[1], …]`.
  Subscript,
  /// `operands[0]...operands[1]`.
  Range,
  /// `operands[0].text`.
  Field,
  /// `operands[0] # operands[1]`, where the second may be left out.
  Paste,
};

struct Expr {
  ExprKind kind = ExprKind::Unset;
  Op op = {};
  /// Makes `list[i,]` a list and not an element.
  bool trailingComma = false;
  /// Counts from 0 through a description, for side tables.
  uint32_t id = 0;
  Span span;
  llvm::StringRef text;
  llvm::ArrayRef<const Expr *> operands;
  union {
    const TypeExpr *type;
    int64_t number = 0;
  };

  const Expr &operator[](size_t index) const { return *operands[index]; }
};

enum class StatementKind : uint8_t {
  /// `class name<parameters> : parents { body }`, and likewise the next.
  Class,
  Multiclass,
  /// `def value : parents { body }`, with no value if it is anonymous, and likewise the next.
  Def,
  Defm,
  /// `defset type name = { body }`.
  Defset,
  /// `deftype name = type`.
  Deftype,
  /// `defvar name = value`.
  Defvar,
  /// `let parameters in body`.
  Let,
  /// `foreach name = value in body`, or with `ranges` in place of the value.
  Foreach,
  /// `if value then body else elseBody`.
  If,
  /// `assert value, message`.
  Assert,
  /// `dump message`.
  Dump,
  /// `type name = value`: a field or a template parameter.
  Declaration,
  /// `name{ranges} = value`, in a `let`.
  Assignment,
};

struct Statement {
  StatementKind kind = StatementKind::Def;
  /// It has a syntax error, and holds only what came before that.
  bool broken = false;
  /// A declaration starts with `field`.
  bool mayStayOpen = false;
  /// The body is in braces.
  bool braced = false;
  Span span;
  /// The name, or the keyword if there is none.
  Span nameSpan;
  llvm::StringRef name;
  const TypeExpr *type = nullptr;
  const Expr *value = nullptr;
  const Expr *message = nullptr;
  llvm::ArrayRef<const Expr *> ranges;
  llvm::ArrayRef<const Expr *> parents;
  llvm::ArrayRef<const Statement *> parameters;
  llvm::ArrayRef<const Statement *> body;
  llvm::ArrayRef<const Statement *> elseBody;
  const Statement *enclosing = nullptr;
};

/// Holds the nodes of one file and of all that it includes.
class Tree {
public:
  /// Expressions are numbered on from `firstId`.
  explicit Tree(uint32_t firstId = 0) : nextId_(firstId) {}

  template <typename T> T *make() {
    static_assert(std::is_trivially_destructible_v<T>);
    auto *node = new (arena_.Allocate<T>()) T;
    if constexpr (std::is_same_v<T, Expr>)
      node->id = nextId_++;
    return node;
  }

  template <typename Sequence> Sequence copy(Sequence sequence) {
    return sequence.empty() ? Sequence() : Sequence(sequence.copy(arena_));
  }

  uint32_t nextId() const { return nextId_; }

private:
  llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, size_t{1} << 16> arena_;
  uint32_t nextId_;
};

} // namespace tdlens::syntax
