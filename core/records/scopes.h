#pragma once

#include "core/records/hints.h"
#include "core/records/record_table.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace tdlens {

/// The names that one construct brings in, in the order in which they are tried.
struct Scope {
  /// From `defvar`.
  llvm::SmallDenseMap<Value, Meaning, 2> variables;
  /// Of a `foreach`, or of an operator such as `!foreach`.
  llvm::SmallVector<Meaning, 2> iterators;
  /// Its fields.
  const Draft *record = nullptr;
  /// Its parameters, and `NAME`.
  const Template *owner = nullptr;
};

class Scopes {
public:
  /// Keeps a scope open for as long as it lives.
  class Opened {
  public:
    Opened(Scopes &scopes, const Draft *record = nullptr, const Template *owner = nullptr)
        : scopes_(scopes) {
      Scope &scope = scopes.open_.emplace_back();
      scope.record = record;
      scope.owner = owner;
    }
    ~Opened() { scopes_.open_.pop_back(); }
    Opened(const Opened &) = delete;
    Opened &operator=(const Opened &) = delete;

  private:
    Scopes &scopes_;
  };

  bool atTopLevel() const { return open_.empty(); }
  Scope &innermost() { return open_.back(); }
  /// The record whose parents or body are being read, or null.
  const Draft *record() const { return open_.empty() ? nullptr : open_.back().record; }
  /// The class that `record` belongs to, or null.
  const Template *recordOwner() const { return record() ? open_.back().owner : nullptr; }
  bool inMulticlass() const;
  /// Whether an operator around this point binds `name`, or any name if it is null.
  bool operatorBinds(Value name = {}) const;

  /// The value is null if no scope has the name. Records and global variables are in none.
  Meaning lookUp(Value name, ValueTable &values) const;
  void offerNames(NearestName &nearest) const;

private:
  llvm::SmallVector<Scope, 8> open_;
};

} // namespace tdlens
