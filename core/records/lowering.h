#pragma once

#include "core/records/evaluator.h"
#include "core/records/scopes.h"
#include "core/syntax/tree.h"

namespace tdlens {

using Indices = llvm::SmallVector<uint32_t, 16>;

/// The numbers in ranges such as `7...4, 0`, given the number at each end.
Indices indicesIn(Evaluator &evaluator, llvm::ArrayRef<const syntax::Expr *> ranges,
                  llvm::function_ref<uint32_t(const syntax::Expr &)> numberOf);

/// Turns expressions into values: it looks up their names, checks their types and evaluates what
/// it can. Each expression is lowered once, however often its class or loop is used.
class Lowering {
public:
  /// In a record's name and after a `#`, a word that no scope has is just its own text.
  enum class Words : uint8_t { AreNames, MayBeText };
  /// Alternates a parameter's position or name with its value.
  using Arguments = llvm::SmallVector<Value, 16>;

  Lowering(Evaluator &evaluator, Scopes &scopes)
      : evaluator_(evaluator), values_(evaluator.values), types_(evaluator.types), scopes_(scopes) {
  }

  /// `wanted` gives an empty list its type. It is the caller who converts the result.
  Value lower(const syntax::Expr &expr, const Type *wanted = nullptr,
              Words words = Words::AreNames);
  /// Never null, even after a failure.
  const Type *lower(const syntax::TypeExpr &type);
  /// The ends of the ranges must be known here and now.
  Indices indices(llvm::ArrayRef<const syntax::Expr *> ranges);
  /// A `foreach`'s list, which may be written as ranges.
  Value loopList(const syntax::Statement &loop);

  /// These fail if there is none.
  const Class *findClass(llvm::StringRef name, Span span);
  const Multiclass *findMulticlass(const syntax::Expr &reference);
  /// A multiclass that inherits passes its arguments on with no conversion.
  Arguments arguments(const syntax::Expr &reference, const Template &owner, bool convert = true);

  Setting setting() const { return {.inRecord = scopes_.record() || scopes_.operatorBinds()}; }

private:
  class OperatorTyping;

  Value lowerUnnamed(const syntax::Expr &expr, const Type *wanted, Words words);
  Meaning name(const syntax::Expr &expr, Words words);
  Value bits(const syntax::Expr &expr);
  Value list(const syntax::Expr &expr, const Type *wanted);
  Value dag(const syntax::Expr &expr);
  Value instance(const syntax::Expr &expr);
  Value operation(const syntax::Expr &expr, const Type *wanted);
  Value bitSelection(const syntax::Expr &expr, Value whole);
  Value subscript(const syntax::Expr &expr, Value list);
  Value range(const syntax::Expr &expr);
  Value field(const syntax::Expr &expr, Value record);
  Value paste(const syntax::Expr &expr, Value left, const Type *wanted);
  Value pastedText(const syntax::Expr &expr, Value value);
  uint32_t index(const syntax::Expr &expr, Value value);
  const Parameter *parameterFor(const syntax::Expr &reference, size_t position,
                                const Template &owner);

  /// Reports "expected `what`", and returns `?`.
  Value mismatch(const syntax::Expr &expr, const llvm::Twine &what, Value found);

  Evaluator &evaluator_;
  ValueTable &values_;
  TypeTable &types_;
  Scopes &scopes_;
};

inline bool hasType(Value value, TypeKind kind) { return value.type() && value.type()->is(kind); }

} // namespace tdlens
