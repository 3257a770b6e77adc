#pragma once

#include "core/syntax/preprocessor.h"
#include "core/syntax/tree.h"

#include "llvm/ADT/Twine.h"

#include <vector>

namespace tdlens::syntax {

/// Turns tokens into statements. After a syntax error it sees only the end of the input, so each
/// rule unwinds by itself, until the statement at fault has been skipped.
class Parser {
public:
  Parser(Preprocessor &tokens, Tree &tree, Diagnostics &diagnostics);

  /// The next top-level statement, or null at the end.
  const Statement *next();

private:
  /// A `{` after a name opens its record's body, and after any other value selects bits.
  enum class Braces : uint8_t { SelectBits, EndValue };

  /// Counts one level of nesting for as long as it lives.
  class Nesting {
  public:
    explicit Nesting(Parser &parser) : parser_(parser), outerDepth_(parser.depth_) { deepen(); }
    ~Nesting() { parser_.depth_ = outerDepth_; }
    Nesting(const Nesting &) = delete;
    Nesting &operator=(const Nesting &) = delete;
    void deepen();

  private:
    Parser &parser_;
    uint32_t outerDepth_;
  };

  // Tokens and errors: parser.cpp.
  bool at(TokenKind kind) const { return token_.kind == kind; }
  /// The block began that many files and braces deep. The top level is one, with no braces.
  bool atEndOfBlock(size_t fileDepth, uint32_t braceDepth);
  void advance();
  bool accept(TokenKind kind);
  void expect(TokenKind kind, const char *what);
  void expectClosing(TokenKind kind, const char *what, Span opening);
  Diagnostic &fail(Code code, Span span, const llvm::Twine &message);
  Diagnostic &failExpecting(const llvm::Twine &what);
  void recover(const Statement &statement, uint32_t braceDepth);

  // Statements: statement_parser.cpp.
  const Statement *statement();
  void dispatch(Statement &statement, TokenKind keyword);
  Statement &begin(StatementKind kind);
  const Statement *finish(Statement &statement) const;
  void name(Statement &statement);
  void recordName(Statement &statement);
  void templateParameters(Statement &statement);
  void parents(Statement &statement);
  void recordBody(Statement &statement);
  void rejectSemicolonAfterBody();
  const Statement *bodyItem();
  const Statement *declaration();
  const Statement *assignment(TokenKind open, TokenKind close);
  void multiclass(Statement &statement);
  void letBlock(Statement &statement);
  void loop(Statement &statement);
  llvm::ArrayRef<const Statement *> block();
  llvm::ArrayRef<const Statement *> blockOrStatement();
  void checkPlacement(Statement &statement);

  // Types and values: expression_parser.cpp.
  const TypeExpr *type();
  const TypeExpr *typeInAngles();
  Expr &begin(ExprKind kind);
  const Expr *finish(Expr &expr, size_t firstOperand);
  const Expr *value(Braces braces = Braces::SelectBits);
  const Expr *suffix(const Expr *base);
  const Expr *primary();
  void stringLiteral(Expr &expr);
  void dag();
  const Expr *labelled(const Expr *operand);
  void operation(Expr &expr);
  const Expr *reference();
  void arguments();
  const Expr *rangeFrom(const Expr *first);
  llvm::ArrayRef<const Expr *> ranges();
  llvm::ArrayRef<const Expr *> takeOperands(size_t first);

  Preprocessor &tokens_;
  Tree &tree_;
  Diagnostics &diagnostics_;
  Token token_;
  /// The real kind of the token while an error hides it.
  std::optional<TokenKind> hiddenKind_;
  uint32_t previousEnd_ = 0;
  uint32_t braceDepth_ = 0;
  uint32_t depth_ = 0;
  /// An error at the end of the input is reported once, not once for each open block.
  bool failedAtEnd_ = false;
  const Statement *enclosing_ = nullptr;
  /// The operands of all the expressions that are open.
  std::vector<const Expr *> operands_;
  Diagnostic unreported_{};
};

} // namespace tdlens::syntax
