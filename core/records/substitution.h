#pragma once

#include "core/records/evaluator.h"

#include "llvm/ADT/SmallVector.h"

namespace tdlens {

struct Binding {
  Value name;
  /// The variable groups in which the name can occur.
  uint32_t groups;
  Value value;

  static Binding ofVariable(Value variable, Value value) {
    return {variable[0], variable.node().pending.variables, value};
  }
  /// As in llvm-tblgen, an iterator also captures any reference to a field of the same name.
  static Binding ofIterator(Value name, Value value) {
    uint32_t captured = name.node().has(ValueNode::NamesField) ? variable_groups::fields : 0;
    return {name, variable_groups::ofIterator(name) | captured, value};
  }
};

/// Replaces variables in values and evaluates what that uncovers.
///
/// Parts are visited in llvm-tblgen's order, since that decides how anonymous records are
/// numbered. But only parts that mention a bound variable are visited, and each of those once.
class Substitution {
public:
  Substitution(const Substitution &) = delete;
  Substitution &operator=(const Substitution &) = delete;

  Value apply(Value value) { return (value.awaited() & awaited_) != 0 ? visit(value) : value; }
  /// Applies it to a record's values in place, keeping each in its field's type.
  void applyToFields(Layout layout, llvm::MutableArrayRef<Value> values);
  void applyToChecks(llvm::MutableArrayRef<Check> checks);

protected:
  Substitution(Evaluator &evaluator, Setting setting, uint32_t groups);
  ~Substitution() = default;

  /// What a `Variable` or an `AnonymousName` stands for, or null to leave it.
  virtual Value lookUp(Value variable) = 0;
  /// Whether it could stand for anything under this name.
  virtual bool mayBind(Value name) const = 0;

  /// Forgets the results so far.
  void forget() { stamp_ = evaluator_.records.nextVisitor(); }

  Evaluator &evaluator_;
  const Setting setting_;
  /// A reference to a bit that is `?` stays a reference, which is how encodings name operands.
  bool keepsUnsetBits_ = false;

private:
  class Nested;

  Value visit(Value value);
  Value rebuild(Value value);
  Value rebuildBits(Value value);
  Value rebuildContainer(Value container);
  Value rebuildInstance(Value instance);
  Value rebuildOperation(Value operation);
  Value applyToBody(Value body, llvm::ArrayRef<Value> iterators);

  const uint32_t groups_;
  const uintptr_t awaited_;
  uint32_t stamp_ = 0;
};

/// Gives template arguments and iterators their values. Of two with one name, the later counts.
class ArgumentSubstitution final : public Substitution {
public:
  ArgumentSubstitution(Evaluator &evaluator, llvm::ArrayRef<Binding> bindings, Setting setting);

  /// Starts afresh, because records have been defined that a lookup might now find.
  void restart();

private:
  Value lookUp(Value variable) override;
  bool mayBind(Value name) const override;

  llvm::ArrayRef<Binding> bindings_;
  /// Each binding's value with the other bindings applied to it, as a default may need.
  llvm::SmallVector<Value, 16> resolved_;
  uint32_t resolving_ = 0;
  uint32_t cyclesMet_ = 0;
};

/// Gives references to a record's fields their last values, as it is finished.
class FieldSubstitution final : public Substitution {
public:
  /// `anonymousName`, if not null, is to stand for the record's name.
  FieldSubstitution(Evaluator &evaluator, const Record &record, Value anonymousName = {},
                    Value newName = {});

private:
  Value lookUp(Value variable) override;
  bool mayBind(Value) const override { return true; }

  const Record &record_;
  Value anonymousName_;
  Value newName_;
  /// By slot. Empty until a field that is itself unfinished is asked for.
  llvm::SmallVector<Value, 0> resolved_;
  uint32_t cyclesMet_ = 0;
};

} // namespace tdlens
