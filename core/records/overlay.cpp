#include "core/records/overlay.h"

#include "core/records/elaborator.h"

#include "llvm/ADT/SetVector.h"

namespace tdlens {
namespace {

using syntax::Statement;
using syntax::StatementKind;
using Statements = llvm::ArrayRef<const Statement *>;

/// A larger edit is no keystroke, and can wait for the description to be read again.
constexpr size_t mostEditedStatements = 200;

bool overlap(Span left, Span right) { return left.begin <= right.end && right.begin <= left.end; }

const Statement *outermost(const Statement *statement) {
  return statement->enclosing ? outermost(statement->enclosing) : statement;
}

/// Which loop turns and which parents lead to a record.
llvm::SmallVector<size_t> routeOf(const Record &record) {
  llvm::SmallVector<size_t> route;
  for (const Expansion *expansion : record.expansions()) {
    auto parents = expansion->statement->parents;
    route.push_back(expansion->reference
                        ? llvm::find(parents, expansion->reference) - parents.begin()
                        : expansion->turn);
  }
  return route;
}

class Overlay {
public:
  Overlay(const Edit &edit, RecordTable &records) : edit_(edit), records_(records) {
    llvm::StringRef before = edit.before.text();
    llvm::StringRef after = edit.after.text();
    auto head = static_cast<uint32_t>(llvm::mismatch(before, after).first - before.begin());
    before = before.drop_front(head);
    after = after.drop_front(head);
    auto tail = static_cast<uint32_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
        before.rbegin());
    removed_ = {edit.before.span().begin + head, edit.before.span().end - tail};
    inserted_ = {edit.after.span().begin + head, edit.after.span().end - tail};
  }

  const Record *run(Diagnostics &diagnostics) {
    collectEdited(edit_.statements);
    if (edited_.size() > mostEditedStatements)
      return nullptr;
    const Record *anchor = edit_.selected && edit_.selected->statement() ? edit_.selected : nullptr;
    llvm::SetVector<const Statement *> roots;
    // An edited class or multiclass shows its effect only in some record that uses it.
    if ((!editedClasses_.empty() || !editedMulticlasses_.empty()) &&
        !(anchor && usesEditedTemplate(*anchor))) {
      if (const Record *mentioned = anchor ? findUserIn(anchor->values()) : nullptr)
        collectRoute(*mentioned, roots);
      else if (const Record *user = findAnyUser())
        anchor = user;
    }
    if (anchor)
      collectRoute(*anchor, roots);

    size_t firstNew = records_.defs().size();
    Elaborator elaborator(records_, diagnostics, {}, &focus_);
    llvm::SetVector<const Statement *> editedRoots;
    for (const Statement *statement : edited_)
      if (!roots.contains(outermost(statement)))
        editedRoots.insert(outermost(statement));
    for (const Statement *root : llvm::concat<const Statement *const>(editedRoots, roots))
      elaborator.elaborate(*root);
    return best(records_.defs().drop_front(firstNew), anchor);
  }

private:
  void collectEdited(Statements statements) {
    for (const Statement *statement : statements) {
      if (!overlap(statement->span, inserted_))
        continue;
      edited_.insert(statement);
      focus_.statements.insert(statement);
      if (statement->kind == StatementKind::Class)
        editedClasses_.push_back(records_.findClass(statement->name));
      if (statement->kind == StatementKind::Multiclass)
        editedMulticlasses_.push_back(statement->name);
      if (statement->kind != StatementKind::Class && statement->kind != StatementKind::Def) {
        collectEdited(statement->body);
        collectEdited(statement->elseBody);
      }
    }
  }

  bool derivesFromEdited(const Type &type) const {
    return llvm::any_of(editedClasses_,
                        [&](const Class *edited) { return edited && type.derivesFrom(*edited); });
  }

  bool usesEditedTemplate(const Record &record) const {
    for (const History *history = record.history(); history; history = history->earlier)
      for (const Expansion *step = history->expansion; step; step = step->outer)
        if (step->reference && llvm::is_contained(editedMulticlasses_, step->reference->text))
          return true;
    return derivesFromEdited(*record.lineage().type);
  }

  /// Such as a fragment or an instruction in a pattern's dags.
  const Record *findUserIn(llvm::ArrayRef<Value> values) const {
    for (Value value : values) {
      const Record *record = value.asRecord();
      if (value.is(ValueKind::Dag) || value.is(ValueKind::List))
        record = findUserIn(value.elements());
      if (record && record->statement() && usesEditedTemplate(*record))
        return record;
    }
    return nullptr;
  }

  const Record *findAnyUser() const {
    const Record *anyUser = nullptr;
    for (const Record *record : records_.defs()) {
      if (!record->statement() || !usesEditedTemplate(*record))
        continue;
      if (edit_.isShowable(*record))
        return record;
      anyUser = anyUser ? anyUser : record;
    }
    return anyUser;
  }

  /// The statement as it stands after the edit, or null if it is gone.
  const Statement *current(const Statement &old) const {
    uint32_t offset = old.span.begin;
    if (!edit_.before.span().contains(offset))
      return &old;
    offset = offset >= removed_.end
                 ? offset - removed_.end + inserted_.end
                 : std::min(offset, removed_.begin) - removed_.begin + inserted_.begin;
    for (Statements level = edit_.statements;;) {
      const auto *found = llvm::partition_point(
          level, [&](const Statement *each) { return each->span.end <= offset; });
      if (found == level.end() || (*found)->span.begin > offset)
        return nullptr;
      const Statement &around = **found;
      if (around.kind == old.kind && (around.span.begin == offset || overlap(old.span, removed_)))
        return &around;
      bool inElse = !around.elseBody.empty() && around.elseBody.front()->span.begin <= offset;
      level = inElse ? around.elseBody : around.body;
    }
  }

  void include(const Statement &old, llvm::SetVector<const Statement *> &roots,
               const syntax::Expr *reference = nullptr) {
    const Statement *statement = current(old);
    if (!statement)
      return;
    size_t position = llvm::find(old.parents, reference) - old.parents.begin();
    if (position < statement->parents.size() && !edited_.contains(statement))
      focus_.onlyParent[statement] = statement->parents[position];
    for (const Statement *outer = statement; outer; outer = outer->enclosing)
      focus_.statements.insert(outer);
    roots.insert(outermost(statement));
  }

  /// Each root comes after those that it uses.
  void collectRoute(const Record &anchor, llvm::SetVector<const Statement *> &roots) {
    llvm::SmallVector<const Class *, 16> superclasses;
    anchor.lineage().appendSuperclasses(superclasses);
    for (const Class *superclass : superclasses)
      if (derivesFromEdited(*superclass->type))
        include(*superclass->statement, roots);
    include(*anchor.statement(), roots);
    for (const Expansion *expansion : anchor.expansions())
      if (expansion->reference)
        include(*expansion->statement, roots, expansion->reference);
  }

  const Record *best(llvm::ArrayRef<const Record *> made, const Record *anchor) const {
    const Statement *anchorStatement = anchor ? current(*anchor->statement()) : nullptr;
    const Record *chosen = nullptr;
    int highest = -1;
    for (const Record *record : made) {
      if (!record->statement() || !edit_.isShowable(*record))
        continue;
      bool isEdited = edited_.contains(record->statement()) ||
                      llvm::any_of(record->expansions(), [&](const Expansion *expansion) {
                        return expansion->statement->kind == StatementKind::Defm &&
                               edited_.contains(expansion->statement);
                      });
      int score = (isEdited ? 4 : 0) + (record->statement() == anchorStatement ? 2 : 0) +
                  (anchor && routeOf(*record) == routeOf(*anchor) ? 1 : 0);
      if (score > highest)
        std::tie(chosen, highest) = std::pair(record, score);
    }
    return chosen;
  }

  const Edit &edit_;
  RecordTable &records_;
  /// The one stretch of the old text, and of the new, outside which they are the same.
  Span removed_;
  Span inserted_;
  llvm::SetVector<const Statement *> edited_;
  llvm::SmallVector<const Class *> editedClasses_;
  llvm::SmallVector<llvm::StringRef> editedMulticlasses_;
  Elaborator::Focus focus_;
};

} // namespace

const Record *overlay(const Edit &edit, RecordTable &records, Diagnostics &diagnostics) {
  return Overlay(edit, records).run(diagnostics);
}

} // namespace tdlens
