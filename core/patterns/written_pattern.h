#pragma once

#include "core/patterns/pattern_compiler.h"

namespace tdlens {

/// What is kept of one compiled pattern. It depends on no other pattern, except through the
/// numbering of scopes.
struct WrittenPattern {
  const Record *record = nullptr;
  PatternKind kind = PatternKind::Separate;
  /// A broken pattern has no result and no forms.
  bool isBroken = false;
  const Node *result = nullptr;
  llvm::ArrayRef<Form> forms;
  /// Those in its result, parents first. For a broken pattern, those that could be read.
  llvm::ArrayRef<const Instruction *> instructions;
  /// Their nodes are null.
  llvm::ArrayRef<ArbitraryChoice> choices;
  /// Its `Predicates` list.
  Value predicates;
  int32_t addedComplexity = 0;
  ScopeRounds scopesBefore;
  ScopeRounds scopeCounts;
};

/// The order in which `llvm-tblgen` takes patterns, where the first of several wins: instructions'
/// own as they are defined, and then the others by name.
inline bool takesPrecedence(const WrittenPattern *left, const WrittenPattern *right) {
  if (left->kind != right->kind)
    return left->kind == PatternKind::Own;
  if (left->kind == PatternKind::Own)
    return left->record->index() < right->record->index();
  return precedesByName(left->record, right->record);
}

/// The dag that a pattern matches, or the first in an instruction's list.
inline ValuePath pathOfSource(Catalog &catalog, const WrittenPattern &pattern) {
  RecordReader reader(catalog, *pattern.record);
  return pattern.kind == PatternKind::Own ? reader.path("Pattern", 0)
                                          : reader.path("PatternToMatch");
}

} // namespace tdlens
