#include "core/workspace/combines/problem_list.h"

#include "core/combiner/limits.h"
#include "core/source/limits.h"

namespace tdlens {

void CombineProblemList::add(const Diagnostic &diagnostic, const Record *rule) {
  constexpr size_t mostNotes = 12;
  auto earlier = llvm::find_if(all, [&](const Diagnostic &each) {
    return each.span == diagnostic.span && each.code == diagnostic.code &&
           (each.message == diagnostic.message || each.record != diagnostic.record);
  });
  if (earlier == all.end()) {
    all.push_back(diagnostic);
    return;
  }
  if (!rule || earlier->instance.size() >= mostNotes)
    return;
  llvm::SmallVector<const Expansion *> expansions = rule->expansions();
  earlier->instance.push_back({expansions.empty() ? rule->span() : expansions.back()->span(),
                               "it also arises in " + quoted(*rule)});
}

void CombineProblemList::add(const combiner::CompiledRule &compiled, bool isIdle) {
  const Record &rule = *compiled.rule.record;
  if (compiled.fault) {
    Diagnostic fault = *compiled.fault;
    if (isIdle)
      fault.note({}, "this becomes an error once a combiner has the rule").code =
          Code::UnusedRuleBroken;
    add(fault, &rule);
  }
  for (Fault warning : compiled.warnings)
    add(*warning, &rule);
  work_ += compiled.work;
  if (isFull())
    all.push_back({Code::LimitReached,
                   rule.span(),
                   "there are too many rules or problems; the rules after this are left out",
                   {}});
}

bool CombineProblemList::isFull() const {
  return work_ > limits::combineWork || all.size() >= limits::errorCount;
}

} // namespace tdlens
