#pragma once

#include "core/records/evaluator.h"
#include "core/syntax/tree.h"

namespace tdlens {

/// One `name = value` of a `let`, ready for any number of records.
struct Assignment {
  const syntax::Statement *statement;
  Value name;
  /// Highest first, as written. None means the whole field.
  llvm::SmallVector<uint32_t, 16> bits;
  Value value;
};

/// The three things that can happen to a record before it is complete.
class DraftEditor {
public:
  DraftEditor(Evaluator &evaluator, Draft &draft) : evaluator_(evaluator), draft_(draft) {}

  /// `name` is what the parent's `NAME` stands for.
  void inherit(const Class &parent, llvm::ArrayRef<Value> arguments, Value name,
               const syntax::Expr &reference);
  /// A field that exists already keeps its type, and loses its value.
  void declare(const Field &field, Span span);
  void assign(const Assignment &assignment);

private:
  bool mayInherit(const Class &parent, const syntax::Expr &reference);
  void addFields(const Draft &parent, Span span);
  void redeclare(uint32_t slot, const Field &field, Value value, Span span);
  Value replaceBits(Value bits, const Assignment &assignment);

  Evaluator &evaluator_;
  Draft &draft_;
};

} // namespace tdlens
