// Keeps track of the statements and brackets that a run of tokens leaves open. Unlike the parser it
// never gives up: a keyword or a `;` closes whatever cannot hold it.
#pragma once

#include "core/syntax/caret_context.h"
#include "core/syntax/token.h"

namespace tdlens::syntax {

struct Construct {
  /// A statement's keyword, an opening bracket, `KwField` for a field's declaration, or `End` for
  /// the file.
  TokenKind kind = TokenKind::End;
  /// Where it starts among the tokens.
  size_t start = 0;
  /// Past its `{`, `in` or `then`.
  bool inBody = false;
  bool braced = false;
  /// Past the `:`, or the `=` of the present item.
  bool inValue = false;
  uint32_t commas = 0;
  /// The field that it sets.
  llvm::StringRef field = {};
  std::vector<Introduction> names = {};
  llvm::SmallVector<llvm::StringRef> parents = {};

  bool isBracket() const { return kind != TokenKind::End && !isKeyword(kind); }
  bool isRecord() const { return kind == TokenKind::KwClass || kind == TokenKind::KwDef; }
  bool isTemplate() const { return kind == TokenKind::KwClass || kind == TokenKind::KwMulticlass; }
  bool takesParents() const { return isRecord() || isTemplate() || kind == TokenKind::KwDefm; }
};

class OpenConstructs {
public:
  explicit OpenConstructs(llvm::ArrayRef<Token> tokens);

  /// Outermost first, starting with the file.
  llvm::ArrayRef<Construct> all() const { return open_; }
  /// The token `distance` before the one at `index`, or an `End`.
  const Token &before(size_t index, size_t distance = 1) const {
    return index >= distance ? tokens_[index - distance] : none_;
  }
  /// The position of the bracket that the token at `index` closes, or 0.
  size_t openerOf(size_t index) const { return openers_[index]; }
  /// Whether the innermost is the parameter list of a class or a multiclass.
  bool inParameters() const;

private:
  void take(size_t index);
  void takeName(size_t index);
  void startStatement(size_t index);
  void open(TokenKind kind, size_t index);
  void openBrace(size_t index);
  bool closeBracket(TokenKind opener, size_t index);
  void closeBrackets();
  void closeStatement();
  /// The type that is written just before a declared name.
  llvm::StringRef typeBefore(size_t index) const;

  llvm::ArrayRef<Token> tokens_;
  Token none_;
  std::vector<Construct> open_{1};
  std::vector<uint32_t> openers_;
};

} // namespace tdlens::syntax
