#include "core/target/tables/class_members.h"

namespace tdlens {

llvm::ArrayRef<uint32_t> Buckets::sortedKeys() {
  std::sort(keys_.begin(), keys_.end());
  return keys_;
}

void Buckets::reset(size_t keyCount) {
  for (uint32_t key : keys_)
    lists_[key].clear();
  keys_.clear();
  lists_.resize(keyCount);
}

void ClassMembers::add(llvm::ArrayRef<GroupId> groups) {
  work_.keep(groups.size());
  for (GroupId group : groups)
    holders_[group].push_back(members_.size());
  members_.push_back(groups);
}

Buckets &ClassMembers::deal(llvm::ArrayRef<GroupId> groups, llvm::ArrayRef<GroupId> images,
                            ClassId first) {
  // Dealing is followed by sorting and hashing.
  constexpr uint64_t stepsPerDeal = 8;
  dealt_.reset(members_.size());
  for (auto [group, image] : llvm::zip(groups, images)) {
    llvm::ArrayRef<ClassId> holders = holders_[image];
    holders = {llvm::lower_bound(holders, first), holders.end()};
    if (!work_.spend(1 + stepsPerDeal * holders.size()))
      break;
    for (ClassId holder : holders)
      dealt_.add(holder, group);
  }
  return dealt_;
}

} // namespace tdlens
