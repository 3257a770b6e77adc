#pragma once

#include "core/records/instances.h"
#include "core/workspace/language/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// Works out what one mention stands for, in one of the records that its text helps to make.
class MentionReader {
public:
  /// `preferred` may be null.
  MentionReader(Workspace::State &state, syntax::Mention mention, const Record *preferred);

  /// Nothing if the text around it is too broken to tell.
  std::optional<reply::Insight> read();

private:
  using Answer = std::optional<reply::Insight>;

  // The name that a statement gives.
  Answer readDeclaredName();
  Answer readRecordName();
  Answer readSetField();
  Answer readLoopVariable();

  // A word in an expression.
  Answer readExpression();
  Answer readName();
  Answer readMember();
  Answer readReference();
  Answer readArgumentName();
  void followSpelledName(reply::Insight &insight);
  const Record *spelledRecord();
  const syntax::Expr *findIterator() const;
  const Template *templateOf(const syntax::Statement &statement) const;
  const Template *calleeOf(const syntax::Expr &reference) const;
  const syntax::Statement *findOwnField(Value name) const;

  Value evaluate(Value value);
  /// `meaning` is its value before any argument is known, or null.
  reply::Insight describe(const char *role, llvm::StringRef name, const Type *type, Value meaning,
                          Span definition);

  Workspace::State &state_;
  RecordTable &records_;
  syntax::Mention mention_;
  const syntax::Statement &statement_;
  const Record *instance_;
  Closures closures_;
  Closure closure_;
  bool usedInstance_ = false;
};

} // namespace tdlens
