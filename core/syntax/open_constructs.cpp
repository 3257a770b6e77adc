#include "core/syntax/open_constructs.h"

#include "core/source/limits.h"
#include "core/syntax/iterators.h"

namespace tdlens::syntax {
namespace {

using Kind = Introduction::Kind;

bool endsType(TokenKind kind) {
  return kind == TokenKind::Identifier || kind == TokenKind::Greater ||
         (kind >= TokenKind::KwBit && kind <= TokenKind::KwString);
}

} // namespace

OpenConstructs::OpenConstructs(llvm::ArrayRef<Token> tokens)
    : tokens_(tokens), openers_(tokens.size()) {
  open_.front().inBody = open_.front().braced = true;
  for (size_t index = 0; index < tokens.size(); ++index)
    take(index);
}

bool OpenConstructs::inParameters() const {
  if (open_.back().kind != TokenKind::Less)
    return false;
  const Construct &outer = open_[open_.size() - 2];
  return outer.isTemplate() && !outer.inValue && !outer.inBody;
}

void OpenConstructs::take(size_t index) {
  const Token &token = tokens_[index];
  if (startsStatement(token.kind) || token.kind == TokenKind::KwElse)
    return startStatement(index);
  if (open_.back().isRecord() && open_.back().inBody && token.kind != TokenKind::RightBrace)
    open(TokenKind::KwField, index);

  Construct &top = open_.back();
  switch (token.kind) {
  case TokenKind::Identifier:
    return takeName(index);
  case TokenKind::Label:
    for (Construct &construct : llvm::reverse(open_))
      if (!construct.isBracket())
        return construct.names.push_back({Kind::Label, token.text});
    return;
  case TokenKind::LeftParen:
  case TokenKind::LeftBracket:
  case TokenKind::Less:
    return open(token.kind, index);
  case TokenKind::LeftBrace:
    return openBrace(index);
  case TokenKind::RightParen:
    closeBracket(TokenKind::LeftParen, index);
    return;
  case TokenKind::RightBracket:
    closeBracket(TokenKind::LeftBracket, index);
    return;
  case TokenKind::Greater:
    closeBracket(TokenKind::Less, index);
    return;
  case TokenKind::RightBrace:
    if (closeBracket(TokenKind::LeftBrace, index))
      return;
    while (!open_.back().braced)
      open_.pop_back();
    return closeStatement();
  case TokenKind::Semicolon:
    closeBrackets();
    if (!open_.back().braced)
      closeStatement();
    return;
  case TokenKind::KwIn:
  case TokenKind::KwThen:
    closeBrackets();
    open_.back().inBody = true;
    return;
  case TokenKind::Comma:
    ++top.commas;
    top.inValue &= top.takesParents();
    return;
  case TokenKind::Colon:
  case TokenKind::Equals:
    top.inValue = true;
    return;
  default:
    return;
  }
}

void OpenConstructs::takeName(size_t index) {
  Construct &top = open_.back();
  llvm::StringRef name = tokens_[index].text;
  TokenKind previous = before(index).kind;
  auto declare = [&](Kind kind) {
    if (!top.inValue && endsType(previous) && index > top.start)
      open_[open_.size() - 2].names.push_back({kind, name, typeBefore(index)});
  };
  auto define = [&](Kind kind) { open_.front().names.push_back({kind, name}); };

  if (previous == TokenKind::KwClass || previous == TokenKind::KwMulticlass) {
    define(previous == TokenKind::KwClass ? Kind::Class : Kind::Multiclass);
    top.names.push_back({Kind::Parameter, "NAME", "string"});
  } else if (previous == TokenKind::KwDef) {
    bool isPasted = index + 1 == tokens_.size() || tokens_[index + 1].kind == TokenKind::Paste;
    if (!isPasted && llvm::none_of(open_, [](const Construct &each) { return each.isTemplate(); }))
      define(Kind::Def);
  } else if (previous == TokenKind::KwForeach) {
    top.names.push_back({Kind::Variable, name});
  } else if (previous == TokenKind::KwDefvar && open_.size() > 1) {
    open_[open_.size() - 2].names.push_back(
        {open_.size() == 2 ? Kind::Global : Kind::Variable, name});
  } else if (inParameters()) {
    declare(Kind::Parameter);
  } else if (top.kind == TokenKind::KwField) {
    declare(Kind::Field);
  } else if (top.kind == TokenKind::KwLet && !top.inValue) {
    top.field = name;
  } else if (top.takesParents() && (previous == TokenKind::Colon || previous == TokenKind::Comma)) {
    top.parents.push_back(name);
  } else if (top.kind == TokenKind::LeftParen) {
    // The parenthesis belongs to an operator only if that is right before it.
    const Token &callee = before(top.start);
    if (callee.kind == TokenKind::Operator && isIteratorName(callee.op, top.commas))
      top.names.push_back({Kind::Variable, name});
  }
}

llvm::StringRef OpenConstructs::typeBefore(size_t index) const {
  const Token &last = before(index);
  size_t opener = openers_[index - 1];
  const char *begin = (opener != 0 ? before(opener) : last).text.begin();
  return {begin, static_cast<size_t>(last.text.end() - begin)};
}

void OpenConstructs::startStatement(size_t index) {
  TokenKind keyword = tokens_[index].kind;
  auto canHoldIt = [&](const Construct &construct) {
    return construct.inBody && !construct.isBracket() &&
           !(construct.isRecord() && startsOnlyStatements(keyword));
  };
  while (!canHoldIt(open_.back()))
    open_.pop_back();
  open(keyword, index);
  open_.back().inBody |= keyword == TokenKind::KwElse;
}

void OpenConstructs::open(TokenKind kind, size_t index) {
  // Nothing deeper can be read, and each closing token searches all that is open.
  if (open_.size() > 2 * limits::syntaxDepth)
    open_.resize(1);
  open_.push_back({kind, index});
}

void OpenConstructs::openBrace(size_t index) {
  Construct &top = open_.back();
  bool awaitsBody = top.inBody || top.takesParents() || top.kind == TokenKind::KwDefset;
  if (awaitsBody && !top.braced)
    top.inBody = top.braced = true;
  else
    open(TokenKind::LeftBrace, index);
}

bool OpenConstructs::closeBracket(TokenKind opener, size_t index) {
  for (size_t depth = open_.size() - 1; open_[depth].isBracket(); --depth) {
    if (open_[depth].kind == opener) {
      openers_[index] = open_[depth].start;
      open_.resize(depth);
      return true;
    }
  }
  return false;
}

void OpenConstructs::closeBrackets() {
  while (open_.back().isBracket())
    open_.pop_back();
}

/// A `let`, loop or branch without braces ends with its one statement.
void OpenConstructs::closeStatement() {
  if (open_.size() > 1)
    open_.pop_back();
  while (!open_.back().braced)
    open_.pop_back();
}

} // namespace tdlens::syntax
