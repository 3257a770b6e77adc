#include "core/syntax/parser.h"

#include "core/source/limits.h"

namespace tdlens::syntax {
namespace {

std::string describe(const Token &token) {
  switch (token.kind) {
  case TokenKind::End:
    return "the end of the file";
  case TokenKind::String:
    return "a string";
  case TokenKind::Code:
    return "a code block";
  case TokenKind::Label:
    return ("`$" + token.text + "`").str();
  default:
    return ((isKeyword(token.kind) ? "the keyword `" : "`") + token.text + "`").str();
  }
}

bool holdsStatements(StatementKind kind) {
  return kind == StatementKind::Multiclass || kind == StatementKind::Defset ||
         kind == StatementKind::Let || kind == StatementKind::Foreach || kind == StatementKind::If;
}

} // namespace

Parser::Parser(Preprocessor &tokens, Tree &tree, Diagnostics &diagnostics)
    : tokens_(tokens), tree_(tree), diagnostics_(diagnostics) {
  tokens_.next(token_);
}

const Statement *Parser::next() { return atEndOfBlock(1, 0) ? nullptr : statement(); }

bool Parser::atEndOfBlock(size_t fileDepth, uint32_t braceDepth) {
  while (at(TokenKind::End) && tokens_.resume(fileDepth)) {
    failedAtEnd_ = false;
    braceDepth_ = braceDepth;
    tokens_.next(token_);
  }
  return at(TokenKind::End) || (braceDepth != 0 && at(TokenKind::RightBrace));
}

void Parser::Nesting::deepen() {
  if (++parser_.depth_ > limits::syntaxDepth)
    parser_.fail(Code::LimitReached, parser_.token_.span,
                 "this nests more than " + llvm::Twine(limits::syntaxDepth) + " deep");
}

void Parser::advance() {
  if (at(TokenKind::End))
    return;
  if (at(TokenKind::LeftBrace))
    ++braceDepth_;
  else if (at(TokenKind::RightBrace) && braceDepth_ != 0)
    --braceDepth_;
  previousEnd_ = token_.span.end;
  tokens_.next(token_);
}

bool Parser::accept(TokenKind kind) {
  if (!at(kind))
    return false;
  advance();
  return true;
}

void Parser::expect(TokenKind kind, const char *what) {
  if (!accept(kind))
    failExpecting(what);
}

void Parser::expectClosing(TokenKind kind, const char *what, Span opening) {
  if (!accept(kind))
    failExpecting(what).note({opening.begin, opening.begin + 1}, "to close this");
}

Diagnostic &Parser::fail(Code code, Span span, const llvm::Twine &message) {
  unreported_.notes.clear();
  if (hiddenKind_)
    return unreported_;
  bool isEcho =
      at(TokenKind::Invalid) || (at(TokenKind::End) && (failedAtEnd_ || tokens_.gaveUp()));
  failedAtEnd_ |= at(TokenKind::End);
  hiddenKind_ = std::exchange(token_.kind, TokenKind::End);
  return isEcho ? unreported_ : diagnostics_.report(code, span, message.str());
}

Diagnostic &Parser::failExpecting(const llvm::Twine &what) {
  // When the next statement has begun, the mistake is at the end of this one.
  bool ranOn = (at(TokenKind::End) || startsStatement(token_.kind)) && previousEnd_ != 0;
  return fail(Code::Syntax, ranOn ? Span{previousEnd_, previousEnd_} : token_.span,
              "expected " + what + ", found " + describe(token_));
}

void Parser::recover(const Statement &statement, uint32_t braceDepth) {
  token_.kind = *std::exchange(hiddenKind_, std::nullopt);
  if (token_.span.begin == statement.span.begin)
    advance();
  while (!at(TokenKind::End)) {
    bool outside = braceDepth_ <= braceDepth;
    if (outside && (startsStatement(token_.kind) || (at(TokenKind::RightBrace) && braceDepth != 0)))
      break;
    // A record's body cannot hold a `def`, so its closing brace must be missing.
    if (startsOnlyStatements(token_.kind) && !holdsStatements(statement.kind))
      break;
    advance();
  }
  failedAtEnd_ |= at(TokenKind::End);
  braceDepth_ = braceDepth;
}

} // namespace tdlens::syntax
