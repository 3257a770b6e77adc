// A subset is named by the first rule that comes upon it, so the rules run in the order of
// `llvm-tblgen`, and pass over what it passes over.
#include "core/target/tables/class_synthesis.h"

#include <map>

namespace tdlens {
namespace {

class Synthesis {
public:
  Synthesis(ClassTable &table, const RegisterGroups &groups, const SubRegisterIndices &indices,
            RegisterWork &work)
      : table_(table), classes_(table.classes), groups_(groups), indices_(indices), work_(work),
        members_(groups.all.size(), work), ranks_(indices.ranksFromOutermost()) {}

  ClassMembers run() && {
    addDeclared();
    // Once a generation has been visited, all so far are matched with the classes that it made.
    ClassId generationEnd = classes_.size();
    for (ClassId id = 0; id < classes_.size() && !work_.hasGivenUp(); ++id) {
      if (classes_[id].isArtificial)
        continue;
      takeUp(id);
      splitByIndex(id);
      intersect(id);
      splitBySubRegisterClass(id, 0);
      if (id + 1 != generationEnd)
        continue;
      generationEnd = classes_.size();
      for (ClassId earlier = 0; earlier <= id && id + 1 < generationEnd; ++earlier) {
        takeUp(earlier);
        splitBySubRegisterClass(earlier, id + 1);
      }
    }
    return std::move(members_);
  }

private:
  /// The index and the class that the end of a name speaks of: `…_with_index_in_other`.
  struct Ending {
    IndexId index = noId;
    ClassId other = noId;
  };

  void addDeclared() {
    std::map<RegisterSize, uint32_t> sizeIds;
    for (const DeclaredClass &declared : table_.declared) {
      const RegisterClass &model = *declared.model;
      work_.turnTo(*model.record);
      sizeIds_.push_back(
          sizeIds.emplace(declared.sizes[defaultMode], sizeIds.size()).first->second);
      std::vector<GroupId> groups;
      for (RegisterId member : model.members)
        groups.push_back(groups_.groupOf[member]);
      std::sort(groups.begin(), groups.end());
      groups.erase(llvm::unique(groups), groups.end());
      ClassId id = classes_.size();
      add({model.record->name().str(), {}, id, id}, groups);
    }
  }

  void add(ListedClass made, llvm::ArrayRef<GroupId> groups) {
    made.isArtificial = true;
    for (GroupId group : groups) {
      made.memberCount += groups_.all[group].size;
      made.isArtificial &= groups_.all[group].isArtificial;
    }
    members_.add(groups);
    if (!made.isDeclared() || !made.isArtificial)
      known_.insert({sizeIds_[made.root], members_.of(classes_.size())});
    classes_.push_back(std::move(made));
    endings_.emplace_back();
  }

  /// Whether no class of the size of `parent` has just these members.
  bool isMissing(ClassId parent, llvm::ArrayRef<GroupId> groups) const {
    return !work_.hasGivenUp() && !known_.contains({sizeIds_[classes_[parent].root], groups});
  }

  void derive(ClassRecipe recipe, const std::string &suffix, llvm::ArrayRef<GroupId> groups) {
    const ListedClass &parent = classes_[recipe.parent];
    work_.keep(parent.name.size() + suffix.size());
    add({parent.name + suffix, std::move(recipe), parent.root}, groups);
    if (classes_.size() - table_.declared.size() > limits::synthesisedClasses)
      work_.giveUp("more than " + llvm::Twine(limits::synthesisedClasses) +
                   " register classes would have to be synthesised");
  }

  /// Sorts a class's sub-registers by index.
  void takeUp(ClassId id) {
    work_.turnTo(*table_.declared[classes_[id].root].model->record);
    having_.reset(indices_.size());
    images_.reset(indices_.size());
    for (GroupId member : members_.of(id)) {
      const RegisterGroup &group = groups_.all[member];
      if (group.isArtificial || !work_.spend(1 + group.parts.size()))
        continue;
      for (auto [index, part] : group.parts) {
        having_.add(index, member);
        images_.add(index, part);
      }
    }
  }

  bool isThroughout(ClassId id, IndexId index) const {
    return having_[index].size() == members_.of(id).size();
  }

  void splitByIndex(ClassId id) {
    for (IndexId index : having_.sortedKeys())
      if (!isThroughout(id, index) && indices_.isReal(index) && isMissing(id, having_[index]))
        derive({id, indices_.name(index), noId}, "_with_" + indices_.name(index), having_[index]);
  }

  void intersect(ClassId id) {
    auto spillOf = [&](ClassId each) {
      return std::pair(table_.sizeOf(each).spillSize, table_.sizeOf(each).spillAlignment);
    };
    Buckets &common = members_.intersections(id);
    for (ClassId met : common.sortedKeys()) {
      // The one that needs more of a spill slot gives its size.
      auto [parent, other] = spillOf(met) > spillOf(id) ? std::pair(met, id) : std::pair(id, met);
      if (isMissing(parent, common[met]))
        derive({parent, std::nullopt, other}, "_and_" + classes_[other].name, common[met]);
    }
  }

  /// Looks at the classes from `first` on.
  void splitBySubRegisterClass(ClassId id, ClassId first) {
    std::vector<IndexId> shared;
    for (IndexId index : having_.sortedKeys())
      if (isThroughout(id, index))
        shared.push_back(index);
    llvm::sort(shared, [&](IndexId left, IndexId right) { return ranks_[left] < ranks_[right]; });

    // If one class holds all of a part, its own subsets will tell what lies deeper apart.
    delegated_.clear();
    for (IndexId index : shared) {
      if (delegated_.contains(index))
        continue;
      bool isHeld = false;
      Buckets &subsets = members_.deal(having_[index], images_[index], first);
      for (ClassId other : subsets.sortedKeys()) {
        if (classes_[other].isArtificial)
          continue;
        if (subsets[other].size() == having_[index].size())
          isHeld = true;
        else if (isMissing(id, subsets[other]))
          deriveBySubRegister(id, {index, other}, subsets[other]);
      }
      if (isHeld && work_.spend(indices_.compositionsOf(index).size()))
        for (IndexId deeper : indices_.compositionsOf(index))
          if (deeper != noId)
            delegated_.set(deeper, index);
    }
  }

  void deriveBySubRegister(ClassId id, Ending cause, llvm::ArrayRef<GroupId> groups) {
    // A name goes straight to the deepest class, if one index leads there.
    Ending inner = endings_[cause.other];
    IndexId direct = indices_.composed(cause.index, inner.index);
    Ending ending = direct == noId ? cause : Ending{direct, inner.other};
    derive({id, indices_.name(cause.index), cause.other},
           "_with_" + indices_.name(ending.index) + "_in_" + classes_[ending.other].name, groups);
    endings_.back() = ending;
  }

  const ClassTable &table_;
  std::vector<ListedClass> &classes_;
  const RegisterGroups &groups_;
  const SubRegisterIndices &indices_;
  RegisterWork &work_;
  ClassMembers members_;
  /// By index.
  std::vector<uint32_t> ranks_;
  /// By declared class. Only the default mode's size tells classes apart.
  std::vector<uint32_t> sizeIds_;
  llvm::DenseSet<std::pair<uint32_t, llvm::ArrayRef<GroupId>>> known_;
  /// By class.
  std::vector<Ending> endings_;

  /// For the class in hand, by index: the members that have it, and where it leads each.
  Buckets having_;
  Buckets images_;
  IdMap delegated_;
};

} // namespace

ClassMembers synthesiseClasses(ClassTable &table, const RegisterGroups &groups,
                               const SubRegisterIndices &indices, RegisterWork &work) {
  return Synthesis(table, groups, indices, work).run();
}

} // namespace tdlens
