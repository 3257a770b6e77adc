#pragma once

#include "core/records/layout.h"
#include "core/records/type.h"
#include "core/records/value.h"
#include "core/source/span.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace tdlens {

namespace syntax {
struct Expr;
struct Statement;
} // namespace syntax

/// A list of direct parents. Records with the same parents share one.
struct Lineage {
  llvm::ArrayRef<const Class *> parents;
  const Type *type;
  /// Counts from 0, for side tables: whatever depends only on a record's classes can be worked out
  /// once for each lineage.
  uint32_t index;

  /// All superclasses, each after its own, and once for each time that it is inherited.
  void appendSuperclasses(llvm::SmallVectorImpl<const Class *> &out) const;
};

/// One use of a multiclass, or one turn of a loop.
struct Expansion {
  /// The `defm`, the `multiclass` that inherits, or the `foreach`.
  const syntax::Statement *statement;
  /// The `Multiclass<arguments>` that was expanded. Null for a loop.
  const syntax::Expr *reference;
  /// What `NAME` or the loop's variable was bound to.
  Value value;
  /// Which turn of the loop this is.
  uint32_t turn;
  /// What was being expanded around this one at the time.
  const Expansion *outer;

  /// The reference, or the head of the loop.
  Span span() const;
};

/// The expansions that a record has been through, the latest first.
struct History {
  const Expansion *expansion;
  const History *earlier;
  /// The record stood directly in the multiclass, not in a loop or a branch that was still open.
  bool direct;
};

/// Innermost first.
llvm::SmallVector<const Expansion *> expansionsOf(const History *history);

/// A finished `def`.
class Record {
public:
  llvm::StringRef name() const { return name_.string(); }
  /// Counts from 0 in order of definition, for side tables.
  uint32_t index() const { return index_; }
  bool isAnonymous() const { return anonymous_; }
  /// This record as a value.
  Value value() const { return self_; }

  const Lineage &lineage() const { return *lineage_; }
  /// False if `base` is null, so that a class which the input lacks needs no test of its own.
  bool isA(const Class *base) const { return base && lineage_->type->derivesFrom(*base); }

  Layout layout() const { return layout_; }
  llvm::ArrayRef<Value> values() const { return {values_, layout_.size}; }
  /// Null if it has no such field. `name` comes from `RecordTable::findName`, and may be null.
  Value field(Value name) const {
    auto slot = layout_.slotOf(name);
    return slot ? values_[*slot] : Value();
  }

  /// Its name in its `def`, the `def` keyword if it has none, or the `Class<arguments>` that made
  /// it.
  Span span() const;
  /// Null for a record made by `Class<arguments>`, which has an `instance` instead.
  const syntax::Statement *statement() const { return statement_; }
  Value instance() const { return instance_; }
  /// The first expression that came to that instance.
  const syntax::Expr *instanceSite() const;
  const History *history() const { return history_; }
  /// The `defm` references and loop turns that made it, innermost first.
  llvm::SmallVector<const Expansion *> expansions() const { return expansionsOf(history_); }

private:
  friend class RecordFinisher;
  friend class RecordTable;

  Value name_;
  Value self_;
  const Lineage *lineage_ = nullptr;
  Layout layout_;
  Value *values_ = nullptr;
  const syntax::Statement *statement_ = nullptr;
  Value instance_;
  const History *history_ = nullptr;
  uint32_t index_ = 0;
  bool anonymous_ = false;
};

/// The order in which `llvm-tblgen`'s backends see records: by name, with digits as numbers.
inline bool precedesByName(const Record *left, const Record *right) {
  return left->name().compare_numeric(right->name()) < 0;
}

} // namespace tdlens
