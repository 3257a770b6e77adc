#pragma once

#include "core/source/diagnostics.h"
#include "core/source/source_set.h"
#include "core/syntax/token.h"

#include <string>

namespace tdlens::syntax {

/// Splits one file into tokens.
class Lexer {
public:
  Lexer(const SourceFile &file, Diagnostics &diagnostics)
      : first_(file.text().begin()), cursor_(first_), last_(file.text().end()),
        start_(file.span().begin), diagnostics_(&diagnostics) {}

  void next(Token &token);

  /// The name after a directive. Its text is empty if there is none.
  Token macroName();
  /// Passes over the rest of a directive's line, and returns whatever in it is not a comment.
  Span finishLine();
  /// Passes over lines that a conditional has switched off, to a directive or the end.
  Token nextDirective();
  Span here() const { return spanFrom(cursor_); }

private:
  Span spanFrom(const char *begin) const {
    return {static_cast<uint32_t>(start_ + (begin - first_)),
            static_cast<uint32_t>(start_ + (cursor_ - first_))};
  }
  llvm::StringRef rest() const { return {cursor_, static_cast<size_t>(last_ - cursor_)}; }

  /// Returns whether the next token is the first on its line.
  bool skipBlanks();
  void skipToLineEnd();
  void skipBlockComment();
  void skipWord();
  bool skipDirectiveName();

  TokenKind scan(Token &token, bool atLineStart);
  TokenKind scanDigits(Token &token, const char *begin);
  TokenKind scanNumber(Token &token, const char *begin, unsigned radix);
  TokenKind scanString(const char *begin);
  TokenKind scanCode(const char *begin);
  TokenKind scanOperator(Token &token, const char *begin);
  TokenKind reject(const char *begin, std::string message);
  TokenKind rejectCharacter(const char *begin);

  const char *first_;
  const char *cursor_;
  const char *last_;
  uint32_t start_;
  Diagnostics *diagnostics_;
};

bool isIdentifier(llvm::StringRef text);
/// Appends what the text of a string token stands for.
void appendUnescaped(llvm::StringRef text, std::string &out);

} // namespace tdlens::syntax
