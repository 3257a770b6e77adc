#pragma once

#include "core/records/store.h"
#include "core/records/templates.h"
#include "core/records/type_table.h"
#include "core/records/value_table.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

#include <vector>

namespace tdlens {

/// A `defvar` or a `defset`.
struct NamedValue {
  Value value;
  const syntax::Statement *statement = nullptr;
};

/// What an expression came to where it stands, before any argument was known.
struct Meaning {
  Value value;
  /// The `defvar` or `foreach` that an identifier refers to.
  const syntax::Statement *binder = nullptr;
};

/// All that a description defines. Later stages see it as `const`.
class RecordTable {
public:
  RecordTable() : types(store), values(store, types), layouts(store) {}

  /// The string with these characters, as field lookups need it. Null if no text has used it.
  Value findName(llvm::StringRef name) const { return values.findString(name); }
  /// These return null if there is none.
  const Class *findClass(llvm::StringRef name) const { return classes.lookup(findName(name)); }
  const Record *findDef(llvm::StringRef name) const { return findDef(findName(name)); }
  const Record *findDef(Value name) const;

  /// In order of definition: `defs()[i]->index()` is `i`.
  llvm::ArrayRef<const Record *> defs() const { return defs_; }
  /// The records that derive from `base`, ordered by `precedesByName`. None if `base` is null.
  /// If `accepts` is given, only those that it accepts.
  std::vector<const Record *> defsOf(const Class *base,
                                     llvm::function_ref<bool(const Record &)> accepts = {}) const;

  void addDef(Record &record);
  Value nextAnonymousName();
  /// Remembers that a definition failed, so that uses of its name fail in silence. A `defm`'s name
  /// is a prefix of its records' names.
  void markBroken(llvm::StringRef name, bool isPrefix);
  /// A file is missing, and could have defined anything.
  void markAllBroken();
  bool isBroken(llvm::StringRef name) const;
  /// Remembers a `def` or `defm` that failed, so that later stages can tell what may be missing.
  void markLost(const syntax::Statement &statement);
  llvm::ArrayRef<const syntax::Statement *> lostStatements() const { return lost_; }
  bool isFileMissing() const { return anyNameMayBeBroken_; }
  /// A mark that no substitution has left on a value yet.
  uint32_t nextVisitor() { return ++visitorCount_; }
  Meaning meaningOf(const syntax::Expr &expr) const;
  void setMeaning(const syntax::Expr &expr, Meaning meaning);

  Store store;
  TypeTable types;
  ValueTable values;
  Layouts layouts;
  llvm::DenseMap<Value, Class *> classes;
  llvm::DenseMap<Value, const Multiclass *> multiclasses;
  llvm::DenseMap<Value, const Type *> typeAliases;
  llvm::DenseMap<Value, NamedValue> globals;

private:
  std::vector<const Record *> defs_;
  /// Parallel to `defs_`, so that a scan by class need not visit the records.
  std::vector<uint32_t> lineageIndices_;
  std::vector<Meaning> meanings_;
  std::vector<const syntax::Statement *> lost_;
  llvm::StringSet<> brokenNames_;
  llvm::StringSet<> brokenPrefixes_;
  bool anyNameMayBeBroken_ = false;
  uint32_t anonymousCount_ = 0;
  uint32_t visitorCount_ = 0;
};

} // namespace tdlens
