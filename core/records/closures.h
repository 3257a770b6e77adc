// Goes back over how one record was made, so that any expression on the way can be evaluated again.
#pragma once

#include "core/records/origins.h"
#include "core/records/subject.h"
#include "core/records/substitution.h"

#include <deque>

namespace tdlens {

struct Frame;

/// An expression, with what its variables stood for when the record was made.
struct Closure {
  const syntax::Expr *expr = nullptr;
  const Frame *frame = nullptr;
  /// Whose fields it can name.
  const Record *record = nullptr;

  Closure operator[](size_t index) const { return {expr->operands[index], frame, record}; }
};

/// One substitution that an expression went through, linked to those that came after it.
struct Frame {
  struct Source {
    /// Has no expression where no text gives the value.
    Closure closure;
    /// For an iterator, which part of the closure's list or dag it is.
    llvm::SmallVector<PathStep, 2> part;
  };

  const Frame *next = nullptr;
  /// The `foreach` that this is a turn of, if it is one.
  const syntax::Statement *loop = nullptr;
  llvm::SmallVector<Binding, 8> bindings;
  /// Parallel to `bindings`.
  llvm::SmallVector<Source, 8> sources;
};

/// A `def`, `defm`, multiclass or class that took part in making a record.
struct Contributor {
  const syntax::Statement *statement = nullptr;
  const Frame *frame = nullptr;
};

/// A declaration or a `let`, in or around a contributor.
struct BoundSetter {
  const syntax::Statement *item = nullptr;
  Contributor owner;
};

/// Frames last as long as this does. Nothing that it evaluates defines a record.
class Closures {
public:
  enum class Next : uint8_t { GoOn, Stop };

  explicit Closures(RecordTable &records)
      : records_(records), evaluator_(records, ignored_, Evaluator::Role::Observes) {}

  RecordTable &records() const { return records_; }
  Evaluator &evaluator() { return evaluator_; }

  /// These start with the one that has the last word. Unless `field` is null, they pass over the
  /// classes that lack it and the setters of other fields.
  void forEachContributor(Subject subject, Value field,
                          llvm::function_ref<Next(const Contributor &)> visit);
  void forEachSetter(Subject subject, Value field,
                     llvm::function_ref<Next(const BoundSetter &)> visit);
  /// Says through which `Class<arguments>` an anonymous record was reached.
  void noteBirth(const Record &record, Closure reference) { births_[&record] = reference; }

  /// These return null if the evaluation fails.
  Value evaluate(Closure closure);
  Value evaluate(Value value, const Frame *frame, const Record *record);
  /// The body of an operator such as `!foreach`, with one more variable bound.
  Closure bind(Closure body, Closure name, Value value, const Frame::Source &source);

private:
  class Walk;

  Frame &frameFor(const Template &owner, Closure reference, Value name);
  const Frame &frameFor(const Expansion &expansion, const Frame *next, const Record &record);

  RecordTable &records_;
  Diagnostics ignored_;
  Evaluator evaluator_;
  std::deque<Frame> frames_;
  llvm::DenseMap<const Record *, Closure> births_;
};

} // namespace tdlens
