#include "core/syntax/lexer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"

#include <array>

namespace tdlens::syntax {
namespace {

constexpr std::array<bool, 256> wordCharacters = [] {
  std::array<bool, 256> table{};
  for (int c = 0; c < 256; ++c)
    table[c] =
        c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  return table;
}();

bool continuesWord(char c) { return wordCharacters[static_cast<unsigned char>(c)]; }
bool startsWord(char c) { return continuesWord(c) && !llvm::isDigit(c); }
bool isBinaryDigit(char c) { return c == '0' || c == '1'; }

TokenKind kindOfWord(llvm::StringRef word) {
  if (word.front() < 'a' || word.size() > 10)
    return TokenKind::Identifier;
  return llvm::StringSwitch<TokenKind>(word)
      .Case("assert", TokenKind::KwAssert)
      .Case("bit", TokenKind::KwBit)
      .Case("bits", TokenKind::KwBits)
      .Case("class", TokenKind::KwClass)
      .Case("code", TokenKind::KwCode)
      .Case("dag", TokenKind::KwDag)
      .Case("def", TokenKind::KwDef)
      .Case("defm", TokenKind::KwDefm)
      .Case("defset", TokenKind::KwDefset)
      .Case("deftype", TokenKind::KwDeftype)
      .Case("defvar", TokenKind::KwDefvar)
      .Case("dump", TokenKind::KwDump)
      .Case("else", TokenKind::KwElse)
      .Case("false", TokenKind::KwFalse)
      .Case("field", TokenKind::KwField)
      .Case("foreach", TokenKind::KwForeach)
      .Case("if", TokenKind::KwIf)
      .Case("in", TokenKind::KwIn)
      .Case("include", TokenKind::KwInclude)
      .Case("int", TokenKind::KwInt)
      .Case("let", TokenKind::KwLet)
      .Case("list", TokenKind::KwList)
      .Case("multiclass", TokenKind::KwMulticlass)
      .Case("string", TokenKind::KwString)
      .Case("then", TokenKind::KwThen)
      .Case("true", TokenKind::KwTrue)
      .Default(TokenKind::Identifier);
}

/// The tokens that are one character whatever follows it.
constexpr std::array<TokenKind, 256> punctuation = [] {
  std::array<TokenKind, 256> table{};
  table[':'] = TokenKind::Colon;
  table[';'] = TokenKind::Semicolon;
  table[','] = TokenKind::Comma;
  table['='] = TokenKind::Equals;
  table['?'] = TokenKind::Question;
  table['<'] = TokenKind::Less;
  table['>'] = TokenKind::Greater;
  table['('] = TokenKind::LeftParen;
  table[')'] = TokenKind::RightParen;
  table['{'] = TokenKind::LeftBrace;
  table['}'] = TokenKind::RightBrace;
  table[']'] = TokenKind::RightBracket;
  return table;
}();

/// What `\c` stands for, or NUL.
char escaped(char c) {
  if (c == 'n')
    return '\n';
  if (c == 't')
    return '\t';
  return c == '\\' || c == '\'' || c == '"' ? c : '\0';
}

} // namespace

bool isIdentifier(llvm::StringRef text) {
  return !text.empty() && startsWord(text.front()) && llvm::all_of(text, continuesWord);
}

void appendUnescaped(llvm::StringRef text, std::string &out) {
  for (size_t at = 0; at < text.size(); ++at)
    out += text[at] == '\\' ? escaped(text[++at]) : text[at];
}

void Lexer::next(Token &token) {
  bool atLineStart = skipBlanks();
  const char *begin = cursor_;
  token.kind = scan(token, atLineStart);
  token.span = spanFrom(begin);
  token.text = llvm::StringRef(begin, cursor_ - begin);
  if (token.kind == TokenKind::Label || token.kind == TokenKind::Directive)
    token.text = token.text.drop_front();
  else if (token.kind == TokenKind::String)
    token.text = token.text.drop_front().drop_back();
  else if (token.kind == TokenKind::Code)
    token.text = token.text.drop_front(2).drop_back(2);
}

bool Lexer::skipBlanks() {
  bool atLineStart = cursor_ == first_;
  while (true) {
    const char *at = cursor_;
    for (; *at == ' ' || *at == '\n' || *at == '\t'; ++at)
      atLineStart |= *at == '\n';
    cursor_ = at;
    if (at[0] == '/' && at[1] == '/')
      skipToLineEnd();
    else if (at[0] == '/' && at[1] == '*')
      skipBlockComment();
    else
      return atLineStart;
  }
}

void Lexer::skipToLineEnd() { cursor_ += std::min(rest().find('\n'), rest().size()); }

void Lexer::skipBlockComment() {
  Span opening{here().begin, here().begin + 2};
  size_t depth = 0;
  do {
    if (cursor_ == last_) {
      diagnostics_->report(Code::BadToken, opening, "this comment has no closing `*/`");
      return;
    }
    if (cursor_[0] == '/' && cursor_[1] == '*') {
      ++depth;
      cursor_ += 2;
    } else if (cursor_[0] == '*' && cursor_[1] == '/') {
      --depth;
      cursor_ += 2;
    } else {
      ++cursor_;
    }
  } while (depth != 0);
}

void Lexer::skipWord() {
  const char *at = cursor_;
  while (continuesWord(*at))
    ++at;
  cursor_ = at;
}

bool Lexer::skipDirectiveName() {
  llvm::StringRef name = rest().take_while(continuesWord);
  llvm::StringRef after = rest().drop_front(name.size());
  bool known = llvm::is_contained({"define", "ifdef", "ifndef", "else", "endif"}, name);
  bool ends = after.empty() || llvm::isSpace(after.front()) || after.starts_with("//") ||
              after.starts_with("/*");
  if (known && ends)
    cursor_ = name.end();
  return known && ends;
}

TokenKind Lexer::scan(Token &token, bool atLineStart) {
  if (cursor_ == last_)
    return TokenKind::End;
  const char *begin = cursor_++;
  if (TokenKind kind = punctuation[static_cast<unsigned char>(*begin)]; kind != TokenKind::End)
    return kind;
  if (llvm::isDigit(*begin))
    return scanDigits(token, begin);
  if (continuesWord(*begin)) {
    skipWord();
    return kindOfWord(llvm::StringRef(begin, cursor_ - begin));
  }
  switch (*begin) {
  case '"':
    return scanString(begin);
  case '!':
    return scanOperator(token, begin);
  case '[':
    return *cursor_ == '{' ? scanCode(begin) : TokenKind::LeftBracket;
  case '#':
    return atLineStart && skipDirectiveName() ? TokenKind::Directive : TokenKind::Paste;
  case '$':
    if (!startsWord(*cursor_))
      return reject(begin, "`$` must be followed by a name");
    skipWord();
    return TokenKind::Label;
  case '.':
    if (*cursor_ != '.')
      return TokenKind::Dot;
    if (*++cursor_ != '.')
      return reject(begin, "a range is written with three dots");
    ++cursor_;
    return TokenKind::Ellipsis;
  case '-':
  case '+':
    if (llvm::isDigit(*cursor_))
      return scanNumber(token, begin, 10);
    return *begin == '-' ? TokenKind::Minus : TokenKind::Plus;
  default:
    return rejectCharacter(begin);
  }
}

/// Names may start with digits, as `8bit` does.
TokenKind Lexer::scanDigits(Token &token, const char *begin) {
  const char *after = cursor_;
  while (llvm::isDigit(*after))
    ++after;
  bool hex = after[0] == 'x' && llvm::isHexDigit(after[1]);
  bool binary = after[0] == 'b' && isBinaryDigit(after[1]);
  if ((hex || binary) && *begin == '0' && after == cursor_) {
    ++cursor_;
    return scanNumber(token, begin, hex ? 16 : 2);
  }
  if (!hex && !binary && continuesWord(*after)) {
    skipWord();
    return TokenKind::Identifier;
  }
  cursor_ = begin;
  return scanNumber(token, begin, 10);
}

TokenKind Lexer::scanNumber(Token &token, const char *begin, unsigned radix) {
  llvm::StringRef digits =
      rest().take_while([radix](char c) { return llvm::hexDigitValue(c) < radix; });
  cursor_ = digits.end();
  uint64_t magnitude = 0;
  bool negative = *begin == '-';
  if (digits.getAsInteger(radix, magnitude) || (negative && magnitude > uint64_t{1} << 63))
    return reject(begin, "this number does not fit in 64 bits");
  token.number = static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
  return radix == 2 ? TokenKind::Binary : TokenKind::Integer;
}

TokenKind Lexer::scanString(const char *begin) {
  const char *badEscape = nullptr;
  for (; *cursor_ != '"'; ++cursor_) {
    if (*cursor_ == '\n' || cursor_ == last_)
      return reject(begin, "this string has no closing `\"` on its line");
    if (*cursor_ != '\\')
      continue;
    if (escaped(cursor_[1]) != '\0')
      ++cursor_;
    else if (!badEscape)
      badEscape = cursor_;
  }
  ++cursor_;
  if (badEscape)
    return reject(badEscape, R"(a string's escapes are `\\`, `\'`, `\"`, `\t` and `\n`)");
  return TokenKind::String;
}

TokenKind Lexer::scanCode(const char *begin) {
  ++cursor_;
  // As in llvm-tblgen, the character after a `}` is never itself a closing one, so `}}]` is code.
  for (size_t brace = rest().find('}'); brace < rest().size() - 1 && !rest().empty();
       brace = rest().find('}')) {
    cursor_ += brace + 2;
    if (cursor_[-1] == ']')
      return TokenKind::Code;
  }
  cursor_ = begin + 2;
  reject(begin, "this code block has no closing `}]`");
  cursor_ = last_;
  return TokenKind::Invalid;
}

TokenKind Lexer::scanOperator(Token &token, const char *begin) {
  llvm::StringRef name = rest().take_while(llvm::isAlpha);
  cursor_ = name.end();
  std::optional<Op> op = findOperator(name);
  if (!op)
    return reject(begin, llvm::formatv("there is no operator `!{0}`", name));
  token.op = *op;
  return TokenKind::Operator;
}

TokenKind Lexer::reject(const char *begin, std::string message) {
  diagnostics_->report(Code::BadToken, spanFrom(begin), std::move(message));
  return TokenKind::Invalid;
}

TokenKind Lexer::rejectCharacter(const char *begin) {
  if (llvm::isPrint(*begin))
    return reject(begin, llvm::formatv("unexpected character `{0}`", *begin));
  // A no-break space or a curly quote looks like the real thing, so give its number.
  const auto *bytes = reinterpret_cast<const llvm::UTF8 *>(begin);
  llvm::UTF32 character = 0;
  if (llvm::convertUTF8Sequence(&bytes, reinterpret_cast<const llvm::UTF8 *>(last_), &character,
                                llvm::strictConversion) != llvm::conversionOK)
    return reject(begin, "this byte is not UTF-8 text");
  cursor_ = reinterpret_cast<const char *>(bytes);
  return reject(begin, llvm::formatv("unexpected character U+{0:X-4}; outside strings and "
                                     "comments, TableGen is plain ASCII",
                                     character));
}

Token Lexer::macroName() {
  cursor_ = rest().ltrim(" \t").begin();
  const char *begin = cursor_;
  if (startsWord(*cursor_))
    skipWord();
  return {TokenKind::Identifier, {}, spanFrom(begin), llvm::StringRef(begin, cursor_ - begin)};
}

Span Lexer::finishLine() {
  while (true) {
    cursor_ = rest().ltrim(" \t").begin();
    if (rest().starts_with("//"))
      skipToLineEnd();
    else if (rest().starts_with("/*"))
      skipBlockComment();
    else
      break;
  }
  const char *begin = cursor_;
  skipToLineEnd();
  return begin == cursor_ ? Span() : spanFrom(begin);
}

Token Lexer::nextDirective() {
  while (cursor_ != last_) {
    skipToLineEnd();
    skipBlanks();
    const char *begin = cursor_;
    if (*cursor_ != '#')
      continue;
    ++cursor_;
    if (skipDirectiveName())
      return {TokenKind::Directive,
              {},
              spanFrom(begin),
              llvm::StringRef(begin + 1, cursor_ - begin - 1)};
  }
  return {TokenKind::End, {}, here(), {}};
}

} // namespace tdlens::syntax
