#include "core/syntax/preprocessor.h"

#include "core/source/limits.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::syntax {

Macros defineMacros(llvm::ArrayRef<std::string> names, Diagnostics &diagnostics) {
  Macros macros;
  for (const std::string &name : names) {
    if (isIdentifier(name))
      macros.try_emplace(name);
    else if (name.empty())
      diagnostics.report(Code::BadMacroName, {}, "`-D` needs a macro name");
    else
      diagnostics.report(
          Code::BadMacroName, {},
          llvm::formatv("`-D` takes a plain identifier with no value, given `{0}`", name));
  }
  return macros;
}

void Preprocessor::next(Token &token) {
  while (!gaveUp_ && !paused_) {
    if (deadCount_ == 0)
      lexer().next(token);
    else
      token = lexer().nextDirective();

    if (token.kind == TokenKind::Directive)
      obey(token);
    else if (token.kind == TokenKind::KwInclude)
      include();
    else if (token.kind != TokenKind::End)
      return track(token.kind);
    else if (!leaveFile())
      return;
  }
  token.kind = TokenKind::End;
}

void Preprocessor::track(TokenKind kind) {
  OpenFile &file = open_.back();
  file.openBraces += static_cast<int32_t>(kind == TokenKind::LeftBrace) -
                     static_cast<int32_t>(kind == TokenKind::RightBrace);
  file.betweenStatements = kind == TokenKind::Semicolon || kind == TokenKind::RightBrace;
}

void Preprocessor::include() {
  Token name;
  lexer().next(name);
  if (name.kind != TokenKind::String) {
    missedInclude_ = true;
    if (name.kind != TokenKind::Invalid)
      diagnostics_.report(Code::Syntax, name.span, "`include` needs a file name in quotes");
    return;
  }
  if (skipsIncludes_)
    return;
  std::string path;
  appendUnescaped(name.text, path);
  const SourceFile *file = sources_.openInclude(path, name.span);
  missedInclude_ |= !file;
  if (!file)
    return;
  gaveUp_ = true;
  // Even an empty file costs something, or files that include each other twice would never end.
  bytesIncluded_ += file->text().size() + 256;
  if (open_.size() >= limits::includeDepth) {
    diagnostics_.report(
        Code::LimitReached, name.span,
        llvm::formatv("includes nest more than {0} deep; does `{1}` include itself?",
                      limits::includeDepth, path));
  } else if (bytesIncluded_ > limits::sourceBytes) {
    diagnostics_.report(
        Code::LimitReached, name.span,
        llvm::formatv("the included text comes to more than {0} MiB", limits::sourceBytes >> 20));
  } else {
    open_.push_back({Lexer(*file, diagnostics_), {}});
    includes_.push_back({name.span, file});
    gaveUp_ = false;
  }
}

bool Preprocessor::leaveFile() {
  std::vector<Conditional> &conditionals = open_.back().conditionals;
  if (!conditionals.empty())
    diagnostics_.report(Code::BadDirective, conditionals.back().directive,
                        "this conditional has no `#endif` in its file");
  conditionals.clear();
  deadCount_ = 0;
  if (open_.size() == 1)
    return false;
  paused_ = (open_.back().openBraces > 0 || !open_.back().betweenStatements) && !runsOn_();
  open_.pop_back();
  return true;
}

void Preprocessor::obey(const Token &directive) {
  if (directive.text == "define") {
    if (deadCount_ != 0)
      return;
    define();
  } else if (directive.text.starts_with("if")) {
    openConditional(directive);
  } else {
    continueConditional(directive);
  }
  if (Span extra = lexer().finishLine())
    diagnostics_.report(Code::BadDirective, extra,
                        llvm::formatv("only a comment may follow this `#{0}`", directive.text));
}

llvm::StringRef Preprocessor::expectMacroName() {
  Token name = lexer().macroName();
  if (name.text.empty())
    diagnostics_.report(Code::BadDirective, name.span, "expected a macro name");
  return name.text;
}

void Preprocessor::define() {
  llvm::StringRef name = expectMacroName();
  uint32_t end = lexer().here().end;
  Span span{end - static_cast<uint32_t>(name.size()), end};
  if (!name.empty() && !macros_.try_emplace(name, span).second)
    diagnostics_.report(Code::MacroRedefined, span,
                        llvm::formatv("`{0}` is already defined", name));
}

void Preprocessor::openConditional(const Token &directive) {
  bool live = macros_.contains(expectMacroName()) == (directive.text == "ifdef");
  open_.back().conditionals.push_back({directive.span, live, false});
  deadCount_ += live ? 0 : 1;
}

void Preprocessor::continueConditional(const Token &directive) {
  std::vector<Conditional> &conditionals = open_.back().conditionals;
  if (conditionals.empty()) {
    diagnostics_.report(Code::BadDirective, directive.span,
                        llvm::formatv("this `#{0}` has no `#ifdef` or `#ifndef`", directive.text));
    return;
  }
  Conditional &innermost = conditionals.back();
  deadCount_ -= innermost.live ? 0 : 1;
  if (directive.text == "endif") {
    conditionals.pop_back();
    return;
  }
  if (innermost.inElse)
    diagnostics_.report(Code::BadDirective, directive.span, "this is a second `#else`")
        .note(innermost.directive, "the first is here");
  innermost = {directive.span, !innermost.live, true};
  deadCount_ += innermost.live ? 0 : 1;
}

} // namespace tdlens::syntax
