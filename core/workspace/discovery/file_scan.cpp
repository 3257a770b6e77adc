#include "core/workspace/discovery/file_scan.h"

#include "core/syntax/lexer.h"

namespace tdlens {
namespace {

using syntax::Token;
using syntax::TokenKind;

/// Follows each `def` and `class` as far as its body, to tell a parent from any other name.
class ParentWatcher {
public:
  bool isParent(const Token &token) {
    bool isParent = std::exchange(expectsParent_, false) && token.kind == TokenKind::Identifier;
    if (token.kind == TokenKind::KwDef || token.kind == TokenKind::KwClass) {
      inHeader_ = true;
      openAngles_ = 0;
    } else if (token.kind == TokenKind::Less || token.kind == TokenKind::Greater) {
      openAngles_ += token.kind == TokenKind::Less ? 1 : -1;
    } else if (inHeader_ && openAngles_ == 0) {
      inHeader_ = token.kind != TokenKind::LeftBrace && token.kind != TokenKind::Semicolon;
      expectsParent_ = token.kind == TokenKind::Colon || token.kind == TokenKind::Comma;
    }
    return isParent;
  }

private:
  bool inHeader_ = false;
  bool expectsParent_ = false;
  int32_t openAngles_ = 0;
};

} // namespace

FileScan scanFile(std::string bytes) {
  // Whatever is wrong with the file is reported when a description reads it.
  Diagnostics ignored;
  SourceSet sources({}, {}, ignored);
  syntax::Lexer lexer(sources.add({}, std::move(bytes)), ignored);

  FileScan scan;
  ParentWatcher parents;
  Token token;
  do {
    TokenKind previous = token.kind;
    lexer.next(token);
    if (parents.isParent(token))
      scan.definesTarget |= token.text == "Target";
    else if (previous == TokenKind::KwInclude && token.kind == TokenKind::String)
      syntax::appendUnescaped(token.text, scan.includes.emplace_back());
    else if (token.kind == TokenKind::Directive && token.text == "define")
      scan.definedMacros.push_back(lexer.macroName().text.str());
    else if (token.kind == TokenKind::Directive && token.text.starts_with("if"))
      scan.testedMacros.push_back(lexer.macroName().text.str());
  } while (token.kind != TokenKind::End);
  return scan;
}

} // namespace tdlens
