#pragma once

#include "core/combiner/compiled_rule.h"

namespace tdlens {

/// Gathers the diagnostics of many rules. A mistake in a class or a fragment is found again in each
/// rule that uses it; it is kept once, with notes on those rules.
class CombineProblemList {
public:
  void add(const Diagnostic &diagnostic, const Record *rule = nullptr);
  /// Its fault and its warnings. See `CombineIndex::isIdle`.
  void add(const combiner::CompiledRule &compiled, bool isIdle = false);
  /// Whether so much has been found, or so much work done, that no more rules should be checked.
  bool isFull() const;

  std::vector<Diagnostic> all;

private:
  uint64_t work_ = 0;
};

} // namespace tdlens
