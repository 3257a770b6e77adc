#include "core/syntax/mention.h"

namespace tdlens::syntax {
namespace {

/// The part of an expression that is not an operand or punctuation.
Span ownTextOf(const Expr &expr) {
  auto length = static_cast<uint32_t>(expr.text.size());
  switch (expr.kind) {
  case ExprKind::Integer:
  case ExprKind::Binary:
  case ExprKind::String:
  case ExprKind::Name:
    return expr.span;
  case ExprKind::Reference:
  case ExprKind::NamedArgument:
  case ExprKind::Operation:
    return {expr.span.begin, expr.span.begin + length};
  case ExprKind::Field:
  case ExprKind::Labelled:
    return {expr.span.end - length, expr.span.end};
  default:
    return {};
  }
}

class Search {
public:
  explicit Search(uint32_t offset) : offset_(offset) {}

  Mention found;

  /// A block is searched whatever its span, since it may hold an `include`.
  bool search(llvm::ArrayRef<const Statement *> statements) {
    for (const Statement *statement : statements)
      if ((covers(statement->span) && searchHead(*statement)) || search(statement->parameters) ||
          search(statement->body) || search(statement->elseBody))
        return true;
    return false;
  }

private:
  bool covers(Span span) const { return span.begin <= offset_ && offset_ < span.end; }

  bool searchHead(const Statement &statement) {
    found.statement = &statement;
    bool makesRecords =
        statement.kind == StatementKind::Def || statement.kind == StatementKind::Defm;
    return search(statement.type) || search(statement.value) || search(statement.message) ||
           search(statement.ranges) || search(statement.parents) ||
           (covers(statement.nameSpan) && (makesRecords || !statement.name.empty()));
  }

  bool search(const TypeExpr *type) {
    while (type && type->element)
      type = type->element;
    if (type && type->kind == TypeKind::Named && covers(type->span))
      found.type = type;
    return found.type != nullptr;
  }

  bool search(llvm::ArrayRef<const Expr *> exprs) {
    return llvm::any_of(exprs, [&](const Expr *expr) { return search(expr); });
  }

  bool search(const Expr *expr) {
    if (!expr || !covers(expr->span))
      return false;
    found.path.push_back(expr);
    bool hasType = expr->kind == ExprKind::List || expr->kind == ExprKind::Operation;
    if ((hasType && search(expr->type)) || search(expr->operands) || covers(ownTextOf(*expr)))
      return true;
    found.path.pop_back();
    return false;
  }

  uint32_t offset_;
};

} // namespace

std::optional<Mention> findMention(llvm::ArrayRef<const Statement *> statements, uint32_t offset) {
  Search search(offset);
  return search.search(statements) ? std::optional(std::move(search.found)) : std::nullopt;
}

} // namespace tdlens::syntax
