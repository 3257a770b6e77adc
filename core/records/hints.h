// What can be added to an error once it has happened. None of this runs on good input.
#pragma once

#include "core/records/record_table.h"
#include "core/source/diagnostics.h"

namespace tdlens {

/// Finds the name that a misspelt one was most likely meant to be.
class NearestName {
public:
  explicit NearestName(llvm::StringRef written);

  void consider(llvm::StringRef candidate);
  void consider(Layout layout);
  /// Empty if none is near enough.
  llvm::StringRef best() const { return best_; }
  /// Adds the suggestion, if there is one, with a fix that writes it over `span`.
  void suggest(Diagnostic &diagnostic, Span span) const;

private:
  llvm::StringRef written_;
  llvm::StringRef best_;
  unsigned bestDistance_;
};

/// Notes the declaration of a field that `pending` is waiting for, if it waits for one. `site` is
/// the expression in which it stands, and `current` the statement that is being carried out.
void noteAwaitedField(Diagnostic &diagnostic, const RecordTable &records, Value pending,
                      const syntax::Expr *site, const syntax::Statement *current);

} // namespace tdlens
