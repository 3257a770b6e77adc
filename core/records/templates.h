// Classes and multiclasses, prepared once so that each use is only a substitution.
#pragma once

#include "core/records/record.h"

#include "llvm/ADT/STLExtras.h"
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
  /// The variable group of its parameters.
  uint32_t group = 0;
  std::vector<Parameter> parameters;
  const syntax::Statement *statement = nullptr;

  const Parameter *findParameter(llvm::StringRef sought) const {
    auto found = llvm::find_if(
        parameters, [&](const Parameter &parameter) { return parameter.name.string() == sought; });
    return found == parameters.end() ? nullptr : &*found;
  }
};

struct Class : Template {
  Draft body;
  /// The type of its records.
  const Type *type = nullptr;
  /// Itself and all its superclasses.
  llvm::SmallVector<const Class *, 4> ancestors;
  /// How many superclasses it has, counting one each time it is inherited.
  uint32_t superclassCount = 0;
  /// It has an error, so whatever uses it fails too, in silence.
  bool broken = false;
};

struct Multiclass : Template {
  std::vector<Entry> entries;
  /// An error has cost it some of its entries.
  bool damaged = false;
};

} // namespace tdlens
