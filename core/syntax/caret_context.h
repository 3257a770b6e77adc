// What may be written at a caret, judged from the tokens before it. They need not parse.
#pragma once

#include "core/source/source_set.h"

#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace tdlens::syntax {

/// A name that the text before the caret brings in.
struct Introduction {
  enum class Kind : uint8_t { Parameter, Variable, Field, Label, Global, Def, Class, Multiclass };

  Kind kind;
  llvm::StringRef name;
  /// As it is written, if it is.
  llvm::StringRef type = {};
};

struct CaretContext {
  enum class Expects : uint8_t {
    Nothing,
    Statement,
    /// In the body of a class or a `def`.
    Item,
    Class,
    Multiclass,
    /// After the first parent of a `defm`.
    MulticlassOrClass,
    Type,
    /// After `let`.
    FieldToSet,
    /// After a dot.
    Member,
    /// After `!`.
    Operator,
    /// After `$`.
    Label,
    DagOperator,
    DagOperand,
    Value,
  };

  Expects expects = Expects::Nothing;
  /// The part of the word that is typed already, with its `!` or `$`.
  llvm::StringRef prefix;
  /// Those in scope, innermost first.
  std::vector<Introduction> names;
  /// Whether it is in a class or a `def`, and the parents that this has so far.
  bool inRecord = false;
  llvm::SmallVector<llvm::StringRef> parents;
  /// For a `Member`: the class in `Class<…>.a.` or `!cast<Class>(…).a.`, or empty, and the words.
  llvm::StringRef baseClass;
  llvm::SmallVector<llvm::StringRef> members;
  /// For a `Value`: the template and the position that it is an argument for, or the field that it
  /// is assigned to. Either may be empty.
  llvm::StringRef callee;
  uint32_t position = 0;
  llvm::StringRef assignedField;
};

/// Holds the text that a context's words point into.
class TextBeforeCaret {
public:
  explicit TextBeforeCaret(const std::string &text);
  CaretContext context() const;

private:
  SourceFile file_;
};

} // namespace tdlens::syntax
