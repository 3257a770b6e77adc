#pragma once

#include "core/records/hints.h"
#include "core/records/record_table.h"
#include "core/source/diagnostics.h"
#include "core/source/limits.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Twine.h"

#include <vector>

namespace tdlens {

/// Where evaluation is happening. Only lookups of records by name depend on it.
struct Setting {
  bool inRecord = false;
  /// This is the last chance, so a name that is not found will never be.
  bool final = false;
  /// The record that is being finished, which is not yet in the table.
  const Record *self = nullptr;
};

/// Builds values, working out as much of each as its parts allow.
///
/// After a failure every step is harmless and quick, and results mean nothing, until `recover`. So
/// callers test `failed` only before they keep something.
class Evaluator {
public:
  /// One that `Redefines` lets a name be taken again. One that only `Observes` defines nothing, so
  /// asking it a question changes no answer.
  enum class Role : uint8_t { Defines, Redefines, Observes };

  Evaluator(RecordTable &table, Diagnostics &diagnostics, Role role = Role::Defines)
      : records(table), values(table.values), types(table.types), role(role),
        diagnostics_(diagnostics) {}

  RecordTable &records;
  ValueTable &values;
  TypeTable &types;
  const Role role;

  // Conversions: conversions.cpp. The first three return null if the value cannot have the type.

  /// Only what needs no further evaluation.
  Value convert(Value value, const Type *type);
  /// Also leaves a `!cast` to be evaluated later.
  Value cast(Value value, const Type *type, const syntax::Expr *site = nullptr);
  /// As a field holds it, where bits are always spelled out.
  Value fit(Value value, const Type *type, const syntax::Expr *site = nullptr) {
    bool fits = value.type() == type && (!type->is(TypeKind::Bits) || value.is(ValueKind::Bits));
    return fits ? value : refit(value, type, site);
  }
  Value bitAt(Value value, uint32_t index);

  // Building: evaluator.cpp. `site` is the expression to blame.

  Value string(llvm::StringRef characters, bool isCode = false);
  Value list(const Type *element, llvm::ArrayRef<Value> elements);
  /// Fails unless a list can be this long.
  bool allowsLength(uint64_t length, const syntax::Expr *site);
  Value operation(Op op, const Type *type, llvm::ArrayRef<Value> operands, const syntax::Expr *site,
                  const Setting &setting);
  Value fieldOf(Value record, Value name, const Type *type, const syntax::Expr *site,
                const Setting &setting);
  Value instance(const Type *type, llvm::ArrayRef<Value> arguments, const syntax::Expr *site);
  /// Fails if a new compound value is too large.
  Value checked(Value value) {
    const ValueNode &node = value.node();
    spend(node.size / 4);
    if (node.depth > limits::valueDepth || node.weight > limits::valueSize) [[unlikely]]
      return rejectLarge(value);
    return value;
  }

  // Failures and limits: evaluator.cpp.

  /// Says what is being worked on for as long as it lives, so that errors can tell how they arose.
  class Task {
  public:
    Task(Evaluator &evaluator, Span span, const History *history = nullptr)
        : evaluator_(evaluator), outer_(evaluator.task_), span_(span), history_(history) {
      evaluator.task_ = this;
    }
    /// A statement is not caused by the block that it stands in, so notes stop there.
    Task(Evaluator &evaluator, const syntax::Statement &statement);
    ~Task() { evaluator_.task_ = outer_; }
    Task(const Task &) = delete;
    Task &operator=(const Task &) = delete;

  private:
    friend class Evaluator;
    Evaluator &evaluator_;
    const Task *outer_;
    Span span_;
    const History *history_;
    const syntax::Statement *statement_ = nullptr;
  };

  /// Counts one level of evaluation for as long as it lives.
  class Descent {
  public:
    explicit Descent(Evaluator &evaluator) : evaluator_(evaluator) {
      evaluator.spend(1);
      if (++evaluator.depth_ > limits::evaluationDepth) [[unlikely]]
        evaluator.rejectDepth();
    }
    ~Descent() { --evaluator_.depth_; }
    Descent(const Descent &) = delete;
    Descent &operator=(const Descent &) = delete;

  private:
    Evaluator &evaluator_;
  };

  /// With no span, the current task is blamed.
  Diagnostic &fail(Code code, Span span, const llvm::Twine &message);
  /// Reports without failing. A loop that repeats a mistake reports it once.
  Diagnostic &report(Code code, Span span, const llvm::Twine &message);
  /// Reports that nothing has this name, unless that is the echo of an earlier error.
  /// `offer` gives the names that would have done. If the name is `spelledOut` at `span`, the
  /// nearest of those comes with a fix.
  void failOnName(Code code, Span span, llvm::StringRef name, const llvm::Twine &message,
                  llvm::function_ref<void(NearestName &)> offer, bool spelledOut = true);
  /// The report of the present failure, if it has not been given a cause yet. Each step that a
  /// failure unwinds through may know one.
  Diagnostic *failureToExplain(Code code);
  void noteAwaitedField(Diagnostic &diagnostic, Value pending, const syntax::Expr *site) const;
  /// Notes the records that were asked for too early.
  void noteLateDefinitions();
  /// Fails with no report, because the cause has had one.
  void abandon() { failed_ = true; }
  bool failed() const { return failed_; }
  /// Returns whether there was a failure to recover from.
  bool recover() {
    unexplained_.reset();
    return std::exchange(failed_, exhausted_);
  }
  /// Ends all further work.
  void exhaust(const llvm::Twine &message);
  bool exhausted() const { return exhausted_; }

  void spend(uint64_t work) {
    work_ += work;
    if (work_ >= nextAudit_) [[unlikely]]
      audit();
  }

  /// Counts the lookups that have found nothing yet, and so could answer otherwise later.
  uint32_t openLookups = 0;

private:
  Value refit(Value value, const Type *type, const syntax::Expr *site);
  Value convertList(Value list, const Type *type);
  Value rejectLarge(Value value);
  void rejectDepth();
  void audit();
  const Task *statementTask() const;
  void noteTasks(Diagnostic &diagnostic) const;

  Diagnostics &diagnostics_;
  const Task *task_ = nullptr;
  uint32_t depth_ = 0;
  uint64_t work_ = 0;
  uint64_t nextAudit_ = 0;
  bool failed_ = false;
  bool exhausted_ = false;
  llvm::SmallDenseSet<std::pair<uint32_t, uint32_t>> reported_;
  Diagnostic unreported_{};
  /// These hold positions among the diagnostics.
  std::optional<size_t> unexplained_;
  std::vector<std::pair<size_t, std::string>> unknownNames_;
};

Span spanOf(const syntax::Expr *site);
/// For messages: in backticks, and cut short if it is long.
std::string quoted(Value value);
std::string quoted(const Type *type);
/// Whether a variable is inside, other than one that an operator inside binds. If `name` is given,
/// only that variable counts.
bool hasFreeVariable(Value value, Value name = {});

} // namespace tdlens
