#include "core/syntax/parser.h"

#include "llvm/ADT/SmallVector.h"

namespace tdlens::syntax {

using Statements = llvm::ArrayRef<const Statement *>;

Statement &Parser::begin(StatementKind kind) {
  Statement &statement = *tree_.make<Statement>();
  statement.kind = kind;
  statement.span = statement.nameSpan = token_.span;
  statement.enclosing = enclosing_;
  return statement;
}

const Statement *Parser::finish(Statement &statement) const {
  statement.span.end = std::max(previousEnd_, statement.span.end);
  statement.broken |= hiddenKind_.has_value();
  return &statement;
}

const Statement *Parser::statement() {
  uint32_t braceDepth = braceDepth_;
  Statement &statement = begin(StatementKind::Def);
  Nesting nesting(*this);
  if (!startsStatement(token_.kind))
    failExpecting("a statement, such as `def` or `class`");
  TokenKind keyword = token_.kind;
  advance();
  enclosing_ = &statement;
  dispatch(statement, keyword);
  enclosing_ = statement.enclosing;
  finish(statement);
  if (hiddenKind_)
    recover(statement, braceDepth);
  else
    checkPlacement(statement);
  return &statement;
}

void Parser::dispatch(Statement &statement, TokenKind keyword) {
  switch (keyword) {
  case TokenKind::KwClass:
    statement.kind = StatementKind::Class;
    name(statement);
    templateParameters(statement);
    parents(statement);
    recordBody(statement);
    return;
  case TokenKind::KwDef:
    recordName(statement);
    parents(statement);
    recordBody(statement);
    return;
  case TokenKind::KwMulticlass:
    multiclass(statement);
    return;
  case TokenKind::KwLet:
    letBlock(statement);
    return;
  case TokenKind::KwForeach:
    loop(statement);
    return;
  case TokenKind::KwIf:
    statement.kind = StatementKind::If;
    statement.value = value();
    expect(TokenKind::KwThen, "`then`");
    statement.body = blockOrStatement();
    if (accept(TokenKind::KwElse))
      statement.elseBody = blockOrStatement();
    return;
  case TokenKind::KwDefset:
    statement.kind = StatementKind::Defset;
    statement.type = type();
    name(statement);
    expect(TokenKind::Equals, "`=`");
    statement.body = block();
    return;
  case TokenKind::KwDefm:
    statement.kind = StatementKind::Defm;
    recordName(statement);
    if (!at(TokenKind::Colon))
      failExpecting("`:` and a multiclass");
    parents(statement);
    break;
  case TokenKind::KwDeftype:
    statement.kind = StatementKind::Deftype;
    name(statement);
    expect(TokenKind::Equals, "`=`");
    statement.type = type();
    break;
  case TokenKind::KwDefvar:
    statement.kind = StatementKind::Defvar;
    name(statement);
    expect(TokenKind::Equals, "`=`");
    statement.value = value();
    break;
  case TokenKind::KwAssert:
    statement.kind = StatementKind::Assert;
    statement.value = value();
    expect(TokenKind::Comma, "`,` and a message");
    statement.message = value();
    break;
  case TokenKind::KwDump:
    statement.kind = StatementKind::Dump;
    statement.message = value();
    break;
  default:
    return;
  }
  expect(TokenKind::Semicolon, "`;`");
}

void Parser::name(Statement &statement) {
  if (at(TokenKind::Identifier)) {
    statement.name = token_.text;
    statement.nameSpan = token_.span;
  }
  expect(TokenKind::Identifier, "a name");
}

void Parser::recordName(Statement &statement) {
  if (at(TokenKind::Colon) || at(TokenKind::Semicolon) || at(TokenKind::LeftBrace))
    return;
  bool startsWithName = at(TokenKind::Identifier);
  statement.value = value(Braces::EndValue);
  if (startsWithName)
    statement.nameSpan = statement.value->span;
}

void Parser::templateParameters(Statement &statement) {
  Span opening = token_.span;
  if (!accept(TokenKind::Less))
    return;
  llvm::SmallVector<const Statement *> parameters;
  do
    parameters.push_back(declaration());
  while (accept(TokenKind::Comma));
  expectClosing(TokenKind::Greater, "`,` or `>`", opening);
  statement.parameters = tree_.copy(Statements(parameters));
}

void Parser::parents(Statement &statement) {
  if (!accept(TokenKind::Colon))
    return;
  size_t first = operands_.size();
  do
    operands_.push_back(reference());
  while (accept(TokenKind::Comma));
  statement.parents = takeOperands(first);
}

void Parser::recordBody(Statement &statement) {
  if (accept(TokenKind::Semicolon))
    return;
  Span opening = token_.span;
  expect(TokenKind::LeftBrace, statement.parents.empty() ? "`:`, `{` or `;`" : "`,`, `{` or `;`");
  llvm::SmallVector<const Statement *, 16> items;
  while (!at(TokenKind::RightBrace) && !at(TokenKind::End) && !startsOnlyStatements(token_.kind))
    items.push_back(bodyItem());
  statement.body = tree_.copy(Statements(items));
  expectClosing(TokenKind::RightBrace, "`}`", opening);
  rejectSemicolonAfterBody();
}

void Parser::rejectSemicolonAfterBody() {
  Span span = token_.span;
  if (accept(TokenKind::Semicolon))
    diagnostics_.report(Code::Syntax, span, "a body in braces takes no `;` after it");
}

const Statement *Parser::bodyItem() {
  TokenKind keyword = token_.kind;
  if (startsStatement(keyword) && keyword != TokenKind::KwLet) {
    Statement &item = begin(StatementKind::Assert);
    advance();
    dispatch(item, keyword);
    return finish(item);
  }
  const Statement *item = accept(TokenKind::KwLet)
                              ? assignment(TokenKind::LeftBrace, TokenKind::RightBrace)
                              : declaration();
  expect(TokenKind::Semicolon, "`;`");
  return item;
}

const Statement *Parser::declaration() {
  Statement &declaration = begin(StatementKind::Declaration);
  declaration.mayStayOpen = accept(TokenKind::KwField);
  declaration.type = type();
  name(declaration);
  if (accept(TokenKind::Equals))
    declaration.value = value();
  return finish(declaration);
}

const Statement *Parser::assignment(TokenKind open, TokenKind close) {
  Statement &assignment = begin(StatementKind::Assignment);
  name(assignment);
  Span opening = token_.span;
  if (accept(open)) {
    assignment.ranges = ranges();
    expectClosing(close, "the end of the bit range", opening);
  }
  expect(TokenKind::Equals, "`=`");
  assignment.value = value();
  return finish(assignment);
}

void Parser::multiclass(Statement &statement) {
  statement.kind = StatementKind::Multiclass;
  name(statement);
  templateParameters(statement);
  parents(statement);
  if (!statement.parents.empty() && accept(TokenKind::Semicolon))
    return;
  statement.body = block();
  if (statement.body.empty() && !hiddenKind_)
    diagnostics_.report(Code::Syntax, statement.nameSpan, "a multiclass's body cannot be empty");
  rejectSemicolonAfterBody();
}

void Parser::letBlock(Statement &statement) {
  statement.kind = StatementKind::Let;
  llvm::SmallVector<const Statement *> assignments;
  do
    assignments.push_back(assignment(TokenKind::Less, TokenKind::Greater));
  while (accept(TokenKind::Comma));
  statement.parameters = tree_.copy(Statements(assignments));
  expect(TokenKind::KwIn, "`,` or `in`");
  statement.braced = at(TokenKind::LeftBrace);
  statement.body = blockOrStatement();
}

void Parser::loop(Statement &statement) {
  statement.kind = StatementKind::Foreach;
  name(statement);
  expect(TokenKind::Equals, "`=`");
  Span opening = token_.span;
  if (accept(TokenKind::LeftBrace)) {
    statement.ranges = ranges();
    expectClosing(TokenKind::RightBrace, "`,` or `}`", opening);
  } else {
    statement.value = rangeFrom(value());
  }
  expect(TokenKind::KwIn, "`in`");
  statement.body = blockOrStatement();
}

Statements Parser::block() {
  Span opening = token_.span;
  size_t fileDepth = tokens_.depth();
  expect(TokenKind::LeftBrace, "`{`");
  if (hiddenKind_)
    return {};
  llvm::SmallVector<const Statement *, 16> statements;
  for (uint32_t braceDepth = braceDepth_; !atEndOfBlock(fileDepth, braceDepth);)
    statements.push_back(statement());
  // A block that the end of the file cuts short keeps the statements that it has.
  expectClosing(TokenKind::RightBrace, "`}`", opening);
  if (hiddenKind_ == TokenKind::End)
    hiddenKind_.reset();
  return tree_.copy(Statements(statements));
}

Statements Parser::blockOrStatement() {
  if (hiddenKind_ || at(TokenKind::LeftBrace))
    return block();
  const Statement *only = statement();
  return tree_.copy(Statements(only));
}

void Parser::checkPlacement(Statement &statement) {
  bool isTemplate =
      statement.kind == StatementKind::Class || statement.kind == StatementKind::Multiclass;
  if (!isTemplate && statement.kind != StatementKind::Defset &&
      statement.kind != StatementKind::Deftype)
    return;
  for (const Statement *outer = statement.enclosing; outer; outer = outer->enclosing) {
    bool inLoop = outer->kind == StatementKind::Foreach || outer->kind == StatementKind::If;
    bool inMulticlass = outer->kind == StatementKind::Multiclass &&
                        (statement.kind != StatementKind::Deftype || outer == statement.enclosing);
    if (inMulticlass || (inLoop && isTemplate)) {
      diagnostics_
          .report(Code::MisplacedStatement, statement.nameSpan,
                  inMulticlass ? "this cannot be defined inside a multiclass"
                               : "this cannot be defined inside `foreach` or `if`")
          .note(outer->nameSpan, "which starts here");
      statement.broken = true;
      return;
    }
  }
}

} // namespace tdlens::syntax
