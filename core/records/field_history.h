// How one field came by its value.
#pragma once

#include "core/records/origins.h"
#include "core/records/subject.h"

#include <vector>

namespace tdlens {

class RecordTable;

/// A template argument, a variable or another field that an expression computes with.
struct Ingredient {
  llvm::StringRef name;
  Value value;
  /// Where that value was spelled out.
  Span source;
};

/// One declaration or `let`, as it applied to one subject.
struct FieldChange {
  const syntax::Statement *item = nullptr;
  /// The class, `def` or `defm` that it is in or around.
  const syntax::Statement *owner = nullptr;
  /// What it gave the field, or the bits that it names. Null if that cannot be evaluated, as may
  /// happen to a value that was replaced before anything needed it.
  Value given;
  /// What the whole field would be if this were the last change. Null likewise.
  Value outcome;
  /// Later changes have left nothing of it.
  bool isOverridden = false;
  Trail trail;
  std::vector<Ingredient> ingredients;
};

/// In the order in which they were made. Empty if there is no such field.
std::vector<FieldChange> historyOf(RecordTable &records, Subject subject, Value field);

/// The declaration that gives a field its type, in a statement's body or else in its `parents`.
/// Either may be missing, and so may the result.
const syntax::Statement *findDeclaration(const syntax::Statement *statement,
                                         llvm::ArrayRef<const Class *> parents, Value field);

} // namespace tdlens
