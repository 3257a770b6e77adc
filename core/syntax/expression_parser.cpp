#include "core/syntax/parser.h"

namespace tdlens::syntax {
namespace {

std::string describeArity(const OperatorForm &form) {
  std::string count = std::to_string(form.minOperands);
  if (form.maxOperands == anyNumber)
    return "at least " + count + " operands";
  if (form.maxOperands != form.minOperands)
    count += " to " + std::to_string(form.maxOperands);
  return count + (form.maxOperands == 1 ? " operand" : " operands");
}

} // namespace

const TypeExpr *Parser::type() {
  Nesting nesting(*this);
  TypeExpr &type = *tree_.make<TypeExpr>();
  type.span = token_.span;
  type.name = token_.text;
  if (accept(TokenKind::KwBit)) {
    type.kind = TypeKind::Bit;
  } else if (accept(TokenKind::KwInt)) {
    type.kind = TypeKind::Int;
  } else if (accept(TokenKind::KwString) || accept(TokenKind::KwCode)) {
    type.kind = TypeKind::String;
  } else if (accept(TokenKind::KwDag)) {
    type.kind = TypeKind::Dag;
  } else if (accept(TokenKind::Identifier)) {
    type.kind = TypeKind::Named;
  } else if (accept(TokenKind::KwList)) {
    type.kind = TypeKind::List;
    type.element = typeInAngles();
  } else if (accept(TokenKind::KwBits)) {
    type.kind = TypeKind::Bits;
    expect(TokenKind::Less, "`<` and a width");
    type.width = token_.number;
    expect(TokenKind::Integer, "a width in decimal or hexadecimal digits");
    expect(TokenKind::Greater, "`>`");
  } else {
    failExpecting("a type");
  }
  type.span.end = previousEnd_;
  return &type;
}

const TypeExpr *Parser::typeInAngles() {
  expect(TokenKind::Less, "`<` and a type");
  const TypeExpr *inner = hiddenKind_ ? nullptr : type();
  expect(TokenKind::Greater, "`>`");
  return inner;
}

Expr &Parser::begin(ExprKind kind) {
  Expr &expr = *tree_.make<Expr>();
  expr.kind = kind;
  expr.span = token_.span;
  expr.text = token_.text;
  return expr;
}

const Expr *Parser::finish(Expr &expr, size_t firstOperand) {
  expr.span.end = previousEnd_;
  expr.operands = takeOperands(firstOperand);
  return &expr;
}

llvm::ArrayRef<const Expr *> Parser::takeOperands(size_t first) {
  auto taken = tree_.copy(llvm::ArrayRef(operands_).drop_front(first));
  operands_.resize(first);
  return taken;
}

const Expr *Parser::value(Braces braces) {
  Nesting nesting(*this);
  const Expr *result = primary();
  while (at(TokenKind::Dot) || at(TokenKind::Paste) || at(TokenKind::LeftBracket) ||
         (at(TokenKind::LeftBrace) && braces == Braces::SelectBits)) {
    result = suffix(result);
    nesting.deepen();
  }
  return result;
}

const Expr *Parser::suffix(const Expr *base) {
  size_t first = operands_.size();
  operands_.push_back(base);
  Span opening = token_.span;
  Expr &expr = begin(ExprKind::Paste);
  expr.span = base->span;
  if (accept(TokenKind::Dot)) {
    expr.kind = ExprKind::Field;
    expr.text = token_.text;
    expect(TokenKind::Identifier, "a field's name");
  } else if (accept(TokenKind::LeftBrace)) {
    expr.kind = ExprKind::BitSelection;
    llvm::append_range(operands_, ranges());
    expectClosing(TokenKind::RightBrace, "`,` or `}`", opening);
  } else if (accept(TokenKind::LeftBracket)) {
    expr.kind = ExprKind::Subscript;
    do {
      operands_.push_back(rangeFrom(value()));
      expr.trailingComma = accept(TokenKind::Comma);
    } while (expr.trailingComma && !at(TokenKind::RightBracket));
    expectClosing(TokenKind::RightBracket, "`,` or `]`", opening);
  } else {
    advance();
    if (!at(TokenKind::Colon) && !at(TokenKind::Semicolon) && !at(TokenKind::LeftBrace))
      operands_.push_back(value(Braces::EndValue));
  }
  return finish(expr, first);
}

const Expr *Parser::primary() {
  size_t first = operands_.size();
  Expr &expr = begin(ExprKind::Unset);
  switch (token_.kind) {
  case TokenKind::Identifier:
    advance();
    expr.kind = at(TokenKind::Less) ? ExprKind::Reference : ExprKind::Name;
    arguments();
    break;
  case TokenKind::Integer:
  case TokenKind::Binary:
    expr.kind = at(TokenKind::Binary) ? ExprKind::Binary : ExprKind::Integer;
    expr.number = token_.number;
    advance();
    break;
  case TokenKind::KwTrue:
  case TokenKind::KwFalse:
    expr.kind = ExprKind::Integer;
    expr.number = at(TokenKind::KwTrue) ? 1 : 0;
    advance();
    break;
  case TokenKind::String:
    stringLiteral(expr);
    break;
  case TokenKind::Code:
    expr.kind = ExprKind::Code;
    advance();
    break;
  case TokenKind::Question:
    advance();
    break;
  case TokenKind::LeftBrace:
    expr.kind = ExprKind::Bits;
    advance();
    if (!at(TokenKind::RightBrace)) {
      do
        operands_.push_back(value());
      while (accept(TokenKind::Comma));
    }
    expectClosing(TokenKind::RightBrace, "`,` or `}`", expr.span);
    break;
  case TokenKind::LeftBracket:
    expr.kind = ExprKind::List;
    advance();
    for (bool more = true; more && !at(TokenKind::RightBracket); more = accept(TokenKind::Comma))
      operands_.push_back(value());
    expectClosing(TokenKind::RightBracket, "`,` or `]`", expr.span);
    expr.type = at(TokenKind::Less) ? typeInAngles() : nullptr;
    break;
  case TokenKind::LeftParen:
    expr.kind = ExprKind::Dag;
    dag();
    break;
  case TokenKind::Operator:
    operation(expr);
    break;
  default:
    failExpecting("a value");
  }
  return finish(expr, first);
}

void Parser::stringLiteral(Expr &expr) {
  expr.kind = ExprKind::String;
  advance();
  if (!at(TokenKind::String) && !expr.text.contains('\\'))
    return;
  std::string joined;
  appendUnescaped(expr.text, joined);
  for (; at(TokenKind::String); advance())
    appendUnescaped(token_.text, joined);
  expr.text = tree_.copy(llvm::StringRef(joined));
}

void Parser::dag() {
  Span opening = token_.span;
  advance();
  bool yieldsRecord =
      at(TokenKind::Operator) && (token_.op == Op::Cast || token_.op == Op::GetDagOp);
  if (!yieldsRecord && !at(TokenKind::Identifier) && !at(TokenKind::Question) &&
      !at(TokenKind::LeftBracket))
    failExpecting("the dag's operator");
  operands_.push_back(labelled(value()));
  if (!at(TokenKind::RightParen)) {
    do
      operands_.push_back(labelled(at(TokenKind::Label) ? nullptr : value()));
    while (accept(TokenKind::Comma));
  }
  expectClosing(TokenKind::RightParen, "`,` or `)`", opening);
}

const Expr *Parser::labelled(const Expr *operand) {
  if (operand && !accept(TokenKind::Colon))
    return operand;
  size_t first = operands_.size();
  Expr &expr = begin(ExprKind::Labelled);
  if (operand) {
    operands_.push_back(operand);
    expr.span = operand->span;
  }
  expect(TokenKind::Label, "a name that starts with `$`");
  return finish(expr, first);
}

void Parser::operation(Expr &expr) {
  expr.kind = ExprKind::Operation;
  expr.op = token_.op;
  expr.type = nullptr;
  const OperatorForm &form = formOf(expr.op);
  advance();
  if (form.typeArgument == TypeArgument::Required ||
      (form.typeArgument == TypeArgument::Optional && at(TokenKind::Less))) {
    expr.type = typeInAngles();
    if (expr.type && expr.type->name == "code")
      fail(Code::Syntax, expr.type->span, "an operator's type cannot be `code`; use `string`");
  }

  size_t first = operands_.size();
  Span opening = token_.span;
  expect(TokenKind::LeftParen, "`(`");
  if (!at(TokenKind::RightParen)) {
    do {
      operands_.push_back(value());
      if (expr.op == Op::Cond) {
        expect(TokenKind::Colon, "`:` and a value");
        operands_.push_back(value());
      }
    } while (accept(TokenKind::Comma) && (expr.op != Op::Cond || !at(TokenKind::RightParen)));
  }
  expectClosing(TokenKind::RightParen, "`,` or `)`", opening);

  size_t count = operands_.size() - first;
  if (count < form.minOperands || count > form.maxOperands)
    fail(Code::Syntax, expr.span,
         "`!" + form.spelling + "` takes " + describeArity(form) + ", given " + llvm::Twine(count));
}

const Expr *Parser::reference() {
  size_t first = operands_.size();
  Expr &expr = begin(ExprKind::Reference);
  expect(TokenKind::Identifier, "the name of a class");
  arguments();
  return finish(expr, first);
}

void Parser::arguments() {
  Span opening = token_.span;
  if (!accept(TokenKind::Less) || accept(TokenKind::Greater))
    return;
  do {
    const Expr *argument = value();
    bool canBeName = argument->kind == ExprKind::Name || argument->kind == ExprKind::String;
    if (canBeName && accept(TokenKind::Equals)) {
      size_t first = operands_.size();
      Expr &named = begin(ExprKind::NamedArgument);
      named.span = argument->span;
      named.text = argument->text;
      operands_.push_back(value());
      argument = finish(named, first);
    }
    operands_.push_back(argument);
  } while (accept(TokenKind::Comma));
  expectClosing(TokenKind::Greater, "`,` or `>`", opening);
}

const Expr *Parser::rangeFrom(const Expr *first) {
  if (!at(TokenKind::Ellipsis) && !at(TokenKind::Minus) && !at(TokenKind::Integer))
    return first;
  size_t firstOperand = operands_.size();
  Expr &range = begin(ExprKind::Range);
  range.span = first->span;
  operands_.push_back(first);
  if (at(TokenKind::Integer)) {
    // `7-4` arrives as 7 and -4.
    Expr &last = begin(ExprKind::Integer);
    last.number = static_cast<int64_t>(0 - static_cast<uint64_t>(token_.number));
    if (last.number < 0)
      failExpecting("`,` or `...`");
    operands_.push_back(&last);
    advance();
  } else {
    advance();
    operands_.push_back(value());
  }
  return finish(range, firstOperand);
}

llvm::ArrayRef<const Expr *> Parser::ranges() {
  size_t first = operands_.size();
  do
    operands_.push_back(rangeFrom(value()));
  while (accept(TokenKind::Comma));
  return takeOperands(first);
}

} // namespace tdlens::syntax
