// The types of a rule's operands. Nothing is known of registers until the rule runs, so inference
// can only find a matched operand whose type a new value shares.
#pragma once

#include "core/combiner/review.h"

namespace tdlens::combiner {

/// Gives a type that is written on a name to each mention of that name.
void spreadWrittenTypes(Review &review, llvm::ArrayRef<Block *> blocks);

/// Does that for a rule, finds its ties and classes, and types what `apply` makes where it can.
void inferTypes(Review &review, Rule &rule);

/// The fewest ties that lead from one name to another of its class, each with its `first` nearer to
/// the start.
std::vector<Tie> tiesBetween(const Rule &rule, llvm::StringRef start, llvm::StringRef goal);

} // namespace tdlens::combiner
