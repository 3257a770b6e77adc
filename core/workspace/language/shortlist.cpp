#include "core/workspace/language/shortlist.h"

#include "core/workspace/records/subjects.h"

namespace tdlens {
namespace {

/// Nearly every name contains any one letter.
constexpr size_t shortestInfix = 3;

} // namespace

bool Shortlist::matches(llvm::StringRef label) const {
  return typed_.size() < shortestInfix ? label.starts_with_insensitive(typed_)
                                       : containsInAnyCase(label, typed_);
}

Shortlist::Rank Shortlist::rankOf(const Candidate &candidate) const {
  llvm::StringRef label = candidate.label;
  return {label != typed_,    !label.starts_with_insensitive(typed_),
          candidate.standing, !label.starts_with(typed_),
          label.size(),       label};
}

void Shortlist::offer(const Candidate &candidate) {
  if (limit_ == 0 || !matches(candidate.label))
    return;
  Rank rank = rankOf(candidate);
  if (kept_.size() == limit_ && rank >= kept_.back().first)
    return;
  auto twin =
      llvm::find_if(kept_, [&](const auto &kept) { return kept.second.label == candidate.label; });
  if (twin != kept_.end() && twin->first <= rank)
    return;
  if (twin != kept_.end())
    kept_.erase(twin);
  else if (kept_.size() == limit_)
    kept_.pop_back();
  kept_.insert(llvm::partition_point(kept_, [&](const auto &kept) { return kept.first < rank; }),
               {rank, candidate});
}

std::vector<Candidate> Shortlist::best() const {
  std::vector<Candidate> best;
  llvm::append_range(best, llvm::make_second_range(kept_));
  return best;
}

} // namespace tdlens
