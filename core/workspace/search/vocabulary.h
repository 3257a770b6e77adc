// What the names in a search stand for in one target.
#pragma once

#include "core/patterns/pattern_context.h"
#include "core/workspace/search/search_query.h"

namespace tdlens {

/// A name may be in any case, and the exact one is preferred. For a name that it does not know,
/// each method reports to the query, with the nearest that it does, and returns nothing.
class Vocabulary {
public:
  /// `text` is what `query` was parsed from.
  Vocabulary(const PatternContext &context, SearchQuery &query, llvm::StringRef text)
      : context_(context), catalog_(context.catalog), query_(query), text_(text) {}

  /// By its name in `MVT`, or by that of a record.
  ModalType valueType(llvm::StringRef name);
  const Record *instruction(llvm::StringRef name);
  const Record *predicate(llvm::StringRef name);
  const Record *fragment(llvm::StringRef name);
  /// An operator or a leaf.
  const Record *node(llvm::StringRef name);
  /// As the target spells it.
  llvm::StringRef mode(llvm::StringRef name);
  /// Those with `part` in their path.
  std::vector<const SourceFile *> files(llvm::StringRef part);

  void report(QueryProblem problem) { query_.report(std::move(problem)); }

private:
  using Names = std::vector<llvm::StringRef>;

  llvm::StringRef choose(llvm::StringRef name, llvm::StringRef noun, const Names &known);
  const Record *choose(llvm::StringRef name, llvm::StringRef noun, llvm::ArrayRef<Role> roles);

  const PatternContext &context_;
  Catalog &catalog_;
  SearchQuery &query_;
  llvm::StringRef text_;
  uint32_t inexactCount_ = 0;
};

} // namespace tdlens
