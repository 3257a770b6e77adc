#pragma once

#include "core/records/draft_editor.h"
#include "core/records/expander.h"
#include "core/records/lowering.h"

#include <functional>

namespace tdlens {

/// Carries out statements, adding what they define to a table. One that fails costs only itself.
class Elaborator {
public:
  /// The only statements to carry out, local variables aside. What they define replaces whatever
  /// had the same name.
  struct Focus {
    llvm::DenseSet<const syntax::Statement *> statements;
    /// For a `defm` or a multiclass, the only multiclass to expand.
    llvm::DenseMap<const syntax::Statement *, const syntax::Expr *> onlyParent;
  };

  /// `onProgress` hears the number of records now and then.
  Elaborator(RecordTable &records, Diagnostics &diagnostics,
             std::function<void(uint32_t)> onProgress, const Focus *focus = nullptr)
      : records_(records),
        evaluator_(records, diagnostics,
                   focus ? Evaluator::Role::Redefines : Evaluator::Role::Defines),
        lowering_(evaluator_, scopes_), onProgress_(std::move(onProgress)), focus_(focus) {}

  void elaborate(const syntax::Statement &statement);
  /// Call it after the last statement.
  void finish() { evaluator_.noteLateDefinitions(); }
  /// Whether a limit has ended the work.
  bool exhausted() const { return evaluator_.exhausted(); }

private:
  using Statement = syntax::Statement;
  using Statements = llvm::ArrayRef<const Statement *>;

  struct OpenDefset {
    const Statement *statement;
    const Type *element;
    std::vector<Value> members;
  };

  // Blocks, variables and the flow of entries: elaborator.cpp.
  void dispatch(const Statement &statement);
  void elaborate(Statements statements);
  /// Notes the names that a failed statement would have defined.
  void writeOff(const Statement &statement);
  void letBlock(const Statement &statement);
  void loop(const Statement &statement);
  void conditional(const Statement &statement);
  void loopOver(const Statement &statement, Value variable, Value list, Statements body);
  void defset(const Statement &statement);
  void deftype(const Statement &statement);
  void defvar(const Statement &statement);
  bool claimGlobal(const Statement &statement, Value name);
  Check check(const Statement &statement);
  void add(Entry &&entry);
  /// Takes an entry that no loop is left to repeat.
  void keep(Entry &&entry);
  void define(const Draft &draft);

  // Classes, multiclasses and their uses: elaborator_records.cpp.
  void defineClass(const Statement &statement);
  Class *claimClass(const Statement &statement);
  void adoptAncestors(Class &child, const Class &parent, bool mayHaveHeirs);
  void defineMulticlass(const Statement &statement);
  void startTemplate(Template &owner, const Statement &statement);
  void declareParameters(Template &owner);
  Value declaredName(const Statement &declaration);
  Value recordName(const Statement &statement);
  void def(const Statement &statement);
  void expand(const Statement &statement, const syntax::Expr &reference, Value name,
              std::vector<Entry> &entries);
  void defm(const Statement &statement);
  void inherit(Draft &draft, const syntax::Expr &reference, Value name);
  void fillBody(Draft &draft, const Statement &statement);
  void bodyItem(Draft &draft, const Statement &item);
  void applyLets(Draft &draft);

  RecordTable &records_;
  Evaluator evaluator_;
  Scopes scopes_;
  Lowering lowering_;
  std::function<void(uint32_t)> onProgress_;
  const Focus *focus_;
  uint32_t nextReport_ = 0;
  std::vector<Assignment> lets_;
  std::vector<OpenDefset> defsets_;
  Multiclass *multiclass_ = nullptr;
  /// The innermost loop whose body is being read.
  Loop *loop_ = nullptr;
};

} // namespace tdlens
