// From the dags of `match`, `apply` and `pattern` to patterns.
#pragma once

#include "core/combiner/context.h"
#include "core/combiner/review.h"

namespace tdlens::combiner {

/// Whether a value is a dag whose operator is the record of that name.
inline bool startsWith(Value dag, llvm::StringRef name) {
  return dag.is(ValueKind::Dag) && isDef(dag.dagOperator(), name);
}

/// Reads on after a failure, so that a broken rule can still be drawn. An unnamed pattern is named
/// by `prefix` and its position.
std::vector<Pattern> readPatterns(Context &context, Review &review, const ValuePath &list,
                                  const llvm::Twine &prefix);

/// Fills in `block.names`, once its patterns are all there.
void indexNames(Review &review, Block &block);

} // namespace tdlens::combiner
