// From a compiled rule to the replies about it.
#pragma once

#include "core/combiner/compiled_rule.h"
#include "core/workspace/combines/index.h"

namespace tdlens {

reply::CombineRule describeCombineRule(CombineIndex &index, const Record &record, uint32_t form);

/// `ruleId` is the rule's number in a combiner.
reply::CombineStep replyFor(const combiner::Step &step, uint32_t ruleId);
std::vector<std::vector<std::string>> classesOf(const combiner::Rule &rule);
/// The statement that defines a record, or else the `Class<arguments>` that made it.
Span wholeTextOf(const Record &record);

} // namespace tdlens
