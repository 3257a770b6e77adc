#pragma once

#include "core/syntax/lexer.h"

#include "llvm/ADT/StringSet.h"

#include <vector>

namespace tdlens::syntax {

using Macros = llvm::StringSet<>;

/// The macros that `-D` defines. Names that are not identifiers are reported.
Macros defineMacros(llvm::ArrayRef<std::string> names, Diagnostics &diagnostics);

/// The tokens of a file, with its includes spliced in and its conditionals obeyed.
class Preprocessor {
public:
  Preprocessor(const SourceFile &file, SourceSet &sources, Macros &macros, Diagnostics &diagnostics)
      : sources_(sources), macros_(macros), diagnostics_(diagnostics) {
    open_.push_back({Lexer(file, diagnostics), {}});
  }

  void next(Token &token);
  /// Whether the input was cut short by an include that failed. All that follows one would be
  /// echoes of it.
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
  };

  Lexer &lexer() { return open_.back().lexer; }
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
  std::vector<OpenFile> open_;
  /// How many of the open conditionals are switched off.
  size_t deadCount_ = 0;
  uint64_t bytesIncluded_ = 0;
  bool gaveUp_ = false;
};

} // namespace tdlens::syntax
