// Classes and multiclasses, prepared once so that each use is only a substitution.
#pragma once

#include "core/records/record.h"

#include "llvm/ADT/SmallVector.h"

#include <memory>
#include <variant>
#include <vector>

namespace tdlens {

/// An `assert`, or a `dump` if it has no condition.
struct Check {
  Span span;
  Value condition;
  Value message;
};

/// A record whose values may still await arguments.
struct Draft {
  Value name;
  const Lineage *lineage = nullptr;
  Layout layout;
  std::vector<Value> values;
  std::vector<Check> checks;
  const syntax::Statement *statement = nullptr;
  const History *history = nullptr;
  bool anonymous = false;
};

struct Loop;

/// One thing that a multiclass or a loop yields.
using Entry = std::variant<Draft, Check, std::unique_ptr<Loop>>;

/// A `foreach`, or a branch of an `if`: that is a loop of no turns or one, with no variable.
struct Loop {
  const syntax::Statement *statement;
  Value variable;
  Value list;
  std::vector<Entry> entries;
};

struct Parameter {
  /// As it is written. Its variable's name has the template's in front.
  Value name;
  Value variable;
  /// `?` if it has none.
  Value defaultValue;
  const syntax::Statement *declaration;
};

struct Template {
  Value name;
  /// The variable behind `NAME`.
  Value nameVariable;
  std::vector<Parameter> parameters;
  const syntax::Statement *statement = nullptr;
};

struct Class : Template {
  Draft body;
  /// The type of its records.
  const Type *type = nullptr;
  /// Itself and all its superclasses.
  llvm::SmallVector<const Class *, 4> ancestors;
};

struct Multiclass : Template {
  std::vector<Entry> entries;
};

} // namespace tdlens
