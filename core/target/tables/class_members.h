// The members of register classes, indexed both ways, so that only classes that overlap ever meet.
#pragma once

#include "core/target/tables/class_table.h"
#include "core/target/tables/register_groups.h"

namespace tdlens {

/// Lists of numbers under small keys, for reuse.
class Buckets {
public:
  llvm::ArrayRef<uint32_t> operator[](uint32_t key) const { return lists_[key]; }
  /// Those whose lists are not empty, in rising order.
  llvm::ArrayRef<uint32_t> sortedKeys();

  void add(uint32_t key, uint32_t value) {
    if (lists_[key].empty())
      keys_.push_back(key);
    lists_[key].push_back(value);
  }
  void reset(size_t keyCount);

private:
  std::vector<std::vector<uint32_t>> lists_;
  std::vector<uint32_t> keys_;
};

class ClassMembers {
public:
  ClassMembers(size_t groupCount, RegisterWork &work) : holders_(groupCount), work_(work) {}

  /// In rising order. It stays valid as classes are added.
  llvm::ArrayRef<GroupId> of(ClassId id) const { return members_[id]; }
  /// The class gets the next number.
  void add(llvm::ArrayRef<GroupId> groups);

  /// Deals each of `groups` to every class from `first` on that holds the matching one of `images`.
  /// The result lasts until the next call.
  Buckets &deal(llvm::ArrayRef<GroupId> groups, llvm::ArrayRef<GroupId> images, ClassId first);
  /// What a class has in common with each class, itself included.
  Buckets &intersections(ClassId id) { return deal(of(id), of(id), 0); }

private:
  std::vector<std::vector<GroupId>> members_;
  /// By group, in rising order.
  std::vector<std::vector<ClassId>> holders_;
  Buckets dealt_;
  RegisterWork &work_;
};

} // namespace tdlens
