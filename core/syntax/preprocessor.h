#pragma once

#include "core/syntax/lexer.h"

#include "llvm/ADT/StringMap.h"

#include <functional>
#include <vector>

namespace tdlens::syntax {

/// Each defined macro, with the name in its `#define`. That is the empty span for one from `-D`.
using Macros = llvm::StringMap<Span>;

/// The macros that `-D` defines. Names that are not identifiers are reported.
Macros defineMacros(llvm::ArrayRef<std::string> names, Diagnostics &diagnostics);

struct Include {
  /// The name, with its quotes.
  Span span;
  const SourceFile *file;
};

/// The tokens of a file, with its includes spliced in and its conditionals obeyed.
class Preprocessor {
public:
  /// A statement may start in an included file and end outside it. Far more often that file is
  /// unfinished, and what follows must not be taken for the rest of its last statement. So there
  /// the tokens pause with an `End`, unless `runsOn` says that the whole input parses as it stands.
  Preprocessor(const SourceFile &file, SourceSet &sources, Macros &macros, Diagnostics &diagnostics,
               std::function<bool()> runsOn)
      : sources_(sources), macros_(macros), diagnostics_(diagnostics), runsOn_(std::move(runsOn)) {
    open_.push_back({Lexer(file, diagnostics), {}});
  }

  /// Reads the first file alone.
  void skipIncludes() { skipsIncludes_ = true; }
  void next(Token &token);
  /// How many files are open around the last token.
  size_t depth() const { return open_.size(); }
  /// Ends a pause, if there is one and it is inside a block that began `blockDepth` files deep.
  bool resume(size_t blockDepth) { return blockDepth <= depth() && std::exchange(paused_, false); }
  /// Those that have been followed so far.
  llvm::ArrayRef<Include> includes() const { return includes_; }
  bool missedInclude() const { return missedInclude_; }
  /// Whether a limit has cut the input short.
  bool gaveUp() const { return gaveUp_; }

private:
  struct Conditional {
    Span directive;
    bool live;
    bool inElse;
  };

  struct OpenFile {
    Lexer lexer;
    std::vector<Conditional> conditionals;
    int32_t openBraces = 0;
    bool betweenStatements = true;
  };

  Lexer &lexer() { return open_.back().lexer; }
  void track(TokenKind kind);
  void include();
  /// Returns whether there is another file to go back to.
  bool leaveFile();
  void obey(const Token &directive);
  void define();
  void openConditional(const Token &directive);
  void continueConditional(const Token &directive);
  llvm::StringRef expectMacroName();

  SourceSet &sources_;
  Macros &macros_;
  Diagnostics &diagnostics_;
  std::function<bool()> runsOn_;
  std::vector<OpenFile> open_;
  std::vector<Include> includes_;
  /// How many of the open conditionals are switched off.
  size_t deadCount_ = 0;
  uint64_t bytesIncluded_ = 0;
  bool skipsIncludes_ = false;
  bool paused_ = false;
  bool missedInclude_ = false;
  bool gaveUp_ = false;
};

} // namespace tdlens::syntax
