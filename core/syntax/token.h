#pragma once

#include "core/source/span.h"
#include "core/syntax/operators.h"

#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace tdlens::syntax {

enum class TokenKind : uint8_t {
  End,
  /// Text that is no token. It has been reported.
  Invalid,
  /// `#ifdef` and its kin, which only the preprocessor sees.
  Directive,
  Identifier,
  /// `$name`.
  Label,
  Integer,
  Binary,
  String,
  Code,
  Operator,

  Colon,
  Semicolon,
  Comma,
  Dot,
  Ellipsis,
  Equals,
  Question,
  Paste,
  Minus,
  Plus,
  Less,
  Greater,
  LeftParen,
  RightParen,
  LeftBrace,
  RightBrace,
  LeftBracket,
  RightBracket,

  KwBit,
  KwBits,
  KwCode,
  KwDag,
  KwInt,
  KwList,
  KwString,
  KwElse,
  KwFalse,
  KwField,
  KwIn,
  KwInclude,
  KwThen,
  KwTrue,
  // These start a statement, or an item in a record's body.
  KwAssert,
  KwDefvar,
  KwDump,
  KwLet,
  // These can only start a statement.
  KwClass,
  KwDef,
  KwDefm,
  KwDefset,
  KwDeftype,
  KwForeach,
  KwIf,
  KwMulticlass,
};

inline bool isKeyword(TokenKind kind) { return kind >= TokenKind::KwBit; }
inline bool startsStatement(TokenKind kind) { return kind >= TokenKind::KwAssert; }
inline bool startsOnlyStatements(TokenKind kind) { return kind >= TokenKind::KwClass; }

struct Token {
  TokenKind kind = TokenKind::End;
  Op op = {};
  Span span;
  /// Its spelling, less the quotes, brackets, `$` or `#`. A string's escapes are still in it.
  llvm::StringRef text;
  int64_t number = 0;
};

} // namespace tdlens::syntax
