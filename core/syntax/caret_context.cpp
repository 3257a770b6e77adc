#include "core/syntax/caret_context.h"

#include "core/syntax/lexer.h"
#include "core/syntax/open_constructs.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::syntax {
namespace {

using Expects = CaretContext::Expects;

/// Stands for the rest of the word at the caret, so that a token is there even if nothing is typed.
/// It makes no keyword, operator, directive or number.
constexpr char restOfWord = 'Z';

std::vector<Token> tokensOf(const SourceFile &file) {
  Diagnostics ignored;
  Lexer lexer(file, ignored);
  std::vector<Token> tokens;
  Token token;
  for (lexer.next(token); token.kind != TokenKind::End; lexer.next(token)) {
    if (token.kind == TokenKind::Directive)
      lexer.finishLine();
    else
      tokens.push_back(token);
  }
  return tokens;
}

bool precedesValue(TokenKind kind) {
  using enum TokenKind;
  return llvm::is_contained({Colon, Comma, Ellipsis, Equals, Paste, Less, LeftParen, LeftBrace,
                             LeftBracket, KwIf, KwAssert, KwDump},
                            kind);
}

/// Works out the context after the last of some tokens.
class Judge {
public:
  Judge(llvm::ArrayRef<Token> tokens, CaretContext &context)
      : open_(tokens), top_(open_.all().back()), end_(tokens.size()),
        previous_(open_.before(end_).kind), context_(context) {}

  void gatherScope() {
    for (const Construct &construct : llvm::reverse(open_.all())) {
      llvm::append_range(context_.names, llvm::reverse(construct.names));
      if (construct.kind == TokenKind::KwLet && !construct.inBody)
        context_.assignedField = construct.field;
      if (construct.isRecord()) {
        context_.inRecord = true;
        context_.parents = construct.parents;
        // A parent's arguments cannot use its own fields.
        if (!construct.inBody && !context_.parents.empty())
          context_.parents.pop_back();
      }
    }
  }

  Expects expectation() {
    if (previous_ == TokenKind::Dot)
      return member();
    return top_.isBracket() ? inBracket() : inStatement();
  }

private:
  Expects valueIfDue() const {
    return precedesValue(previous_) ? Expects::Value : Expects::Nothing;
  }

  /// The position of the token before the bracket at `opener`, and before any `<Type>` there.
  size_t calleeOf(size_t opener) const {
    bool hasType = open_.before(opener).kind == TokenKind::Greater;
    return std::max<size_t>(hasType ? open_.openerOf(opener - 1) : opener, 1) - 1;
  }
  const Token &at(size_t index) const { return open_.before(index, 0); }

  Expects member() {
    size_t next = end_;
    for (; open_.before(next).kind == TokenKind::Dot &&
           open_.before(next, 2).kind == TokenKind::Identifier;
         next -= 2)
      context_.members.insert(context_.members.begin(), open_.before(next, 2).text);
    if (open_.before(next).kind != TokenKind::Dot)
      return Expects::Member;

    size_t opener = next >= 2 ? open_.openerOf(next - 2) : 0;
    if (at(opener).kind == TokenKind::Less)
      context_.baseClass = open_.before(opener).text;
    else if (size_t callee = calleeOf(opener); callee + 2 < opener && at(callee).text == "!cast")
      context_.baseClass = at(callee + 2).text;
    return context_.baseClass.empty() ? Expects::Nothing : Expects::Member;
  }

  Expects inBracket() {
    if (open_.inParameters() && !top_.inValue)
      return precedesValue(previous_) ? Expects::Type : Expects::Nothing;
    if (top_.kind == TokenKind::LeftParen && at(calleeOf(top_.start)).kind != TokenKind::Operator) {
      if (previous_ == TokenKind::LeftParen)
        return Expects::DagOperator;
      // No comma comes between a dag's operator and its first operand.
      bool isDue = previous_ == TokenKind::Comma || (top_.commas == 0 && !top_.inValue);
      return isDue ? Expects::DagOperand : Expects::Nothing;
    }

    // The elements of a list are for whatever the list is for.
    const Construct *bracket = &top_;
    while (bracket->kind == TokenKind::LeftBracket)
      --bracket;
    if (bracket->kind == TokenKind::Less) {
      const Token &callee = open_.before(bracket->start);
      if (callee.kind != TokenKind::Identifier)
        return callee.kind == TokenKind::KwBits ? Expects::Nothing : Expects::Type;
      context_.callee = callee.text;
      context_.position = bracket->commas;
    }
    if (bracket->isBracket())
      context_.assignedField = {};
    return valueIfDue();
  }

  Expects inStatement() const {
    if (top_.inBody)
      return top_.isRecord() ? Expects::Item : Expects::Statement;
    if (top_.takesParents() && (previous_ == TokenKind::Colon || previous_ == TokenKind::Comma)) {
      if (top_.isRecord())
        return Expects::Class;
      bool mayBeClass = top_.kind == TokenKind::KwDefm && previous_ == TokenKind::Comma;
      return mayBeClass ? Expects::MulticlassOrClass : Expects::Multiclass;
    }
    if (top_.kind == TokenKind::KwLet && !top_.inValue)
      return previous_ == TokenKind::KwLet || previous_ == TokenKind::Comma ? Expects::FieldToSet
                                                                            : Expects::Nothing;
    if (previous_ == TokenKind::KwField || previous_ == TokenKind::KwDefset ||
        (top_.kind == TokenKind::KwDeftype && previous_ == TokenKind::Equals))
      return Expects::Type;
    return valueIfDue();
  }

  OpenConstructs open_;
  const Construct &top_;
  size_t end_;
  TokenKind previous_;
  CaretContext &context_;
};

} // namespace

TextBeforeCaret::TextBeforeCaret(const std::string &text) : file_("", text + restOfWord, 1) {}

CaretContext TextBeforeCaret::context() const {
  CaretContext context;
  std::vector<Token> tokens = tokensOf(file_);
  // Otherwise the caret is in a comment or a directive.
  if (tokens.empty() || tokens.back().span.end != file_.span().end)
    return context;
  Token word = tokens.back();
  tokens.pop_back();
  context.prefix = file_.text().take_back(word.span.end - word.span.begin).drop_back();
  if (tokens.empty())
    tokens.push_back({TokenKind::Semicolon, {}, {}, {}});

  Judge judge(tokens, context);
  judge.gatherScope();
  if (word.kind == TokenKind::Label)
    context.expects = Expects::Label;
  else if (context.prefix.starts_with("!"))
    context.expects = Expects::Operator;
  else if (word.kind == TokenKind::Identifier && !llvm::isDigit(word.text.front()))
    context.expects = judge.expectation();
  return context;
}

} // namespace tdlens::syntax
