#pragma once

#include "core/records/substitution.h"

namespace tdlens {

/// The value of each of a template's parameters, from the arguments as an `Instance` holds them.
void bindParameters(const Template &owner, llvm::ArrayRef<Value> arguments,
                    llvm::SmallVectorImpl<Binding> &bindings);

/// Reports a failed `assert`, or the message of a `dump`.
void runCheck(Evaluator &evaluator, const Check &check);

/// Takes the last step from a draft to a record: its fields' references to each other are
/// resolved, it is checked, and it enters the table.
class RecordFinisher {
public:
  explicit RecordFinisher(Evaluator &evaluator) : evaluator_(evaluator) {}

  /// These return null if no record was defined.
  const Record *define(const Draft &draft);
  const Record *instantiate(Value instance);

private:
  Record &allocate(const Draft &draft, const Lineage *lineage);
  void rejectRedefinition(const Record &earlier);
  void checkResolved(const Record &record);
  void runChecks(const Record &record, llvm::MutableArrayRef<Check> checks);
  bool add(Record &record);

  Evaluator &evaluator_;
};

} // namespace tdlens
