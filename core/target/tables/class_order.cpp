#include "core/target/tables/class_order.h"

#include <numeric>

namespace tdlens {
namespace {

class Hierarchy {
public:
  Hierarchy(const ClassTable &table, ClassMembers &members)
      : table_(table), members_(members), positions_(table.order.size()) {
    for (auto [position, id] : llvm::enumerate(table.order))
      positions_[id] = position;
  }

  /// The last in order of those that can be allocated, or else of all. `noId` if there is none.
  ClassId nearestSuperclass(ClassId id) {
    auto rankOf = [&](ClassId each) { return std::pair(isAllocatable(each), positions_[each]); };
    ClassId nearest = noId;
    Buckets &common = members_.intersections(id);
    for (ClassId other : common.sortedKeys())
      if (other != id && common[other].size() == members_.of(id).size() &&
          (nearest == noId || rankOf(other) > rankOf(nearest)) && isSuperclass(other, id))
        nearest = other;
    return nearest;
  }

private:
  bool isAllocatable(ClassId id) const {
    ClassId source = table_.classes[id].typesFrom;
    return source == noId || table_.declared[source].isAllocatable;
  }

  bool sizesAgree(ClassId super, ClassId sub) const {
    const RegisterSize &loose = table_.sizeOf(super);
    const RegisterSize &strict = table_.sizeOf(sub);
    return loose.size <= strict.size && loose.spillSize <= strict.spillSize &&
           loose.spillAlignment != 0 && strict.spillAlignment % loose.spillAlignment == 0;
  }

  /// `super` is known to hold all the registers of `sub`.
  bool isSuperclass(ClassId super, ClassId sub) const {
    if (table_.classes[super].isArtificial || !sizesAgree(super, sub))
      return false;
    // An alignment of 0 sorts a class before its superclass. That counts only if nothing but other
    // subclasses stands between them.
    for (uint32_t position = positions_[sub] + 1; position < positions_[super]; ++position)
      if (ClassId between = table_.order[position];
          !sizesAgree(super, between) || !llvm::includes(members_.of(super), members_.of(between)))
        return false;
    return true;
  }

  const ClassTable &table_;
  ClassMembers &members_;
  /// By class.
  std::vector<uint32_t> positions_;
};

} // namespace

void orderClasses(ClassTable &table, ClassMembers &members, RegisterWork &work) {
  std::vector<ListedClass> &classes = table.classes;
  table.order.resize(classes.size());
  std::iota(table.order.begin(), table.order.end(), 0);
  // Small registers first, and among them large classes first.
  llvm::sort(table.order, [&](ClassId left, ClassId right) {
    return std::tie(table.sizeOf(left), classes[right].memberCount, classes[left].name, left) <
           std::tie(table.sizeOf(right), classes[left].memberCount, classes[right].name, right);
  });

  Hierarchy hierarchy(table, members);
  for (ClassId id : table.order) {
    ListedClass &subject = classes[id];
    if (subject.isDeclared() || work.hasFailed())
      continue;
    work.turnTo(*table.declared[subject.root].model->record);
    if (ClassId nearest = hierarchy.nearestSuperclass(id); nearest != noId)
      subject.typesFrom = classes[nearest].typesFrom;
    else
      work.fail(Code::BadRegisterClass,
                "the synthesised class " + quoted(subject.name) +
                    " has no superclass to take its types from; a class whose alignment is 0, or "
                    "whose registers are all artificial, cannot be one");
  }
}

} // namespace tdlens
