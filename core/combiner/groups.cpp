#include "core/combiner/groups.h"

#include "core/combiner/limits.h"
#include "core/combiner/review.h"

namespace tdlens::combiner {
namespace {

class GroupWalk {
public:
  explicit GroupWalk(Catalog &catalog) : catalog_(catalog) {}

  void enter(const Record &group) {
    size_t position = contents.groups.size();
    size_t rulesBefore = contents.rules.size();
    contents.groups.push_back({&group, static_cast<uint32_t>(open_.size())});
    open_.push_back(&group);
    Review review(catalog_, group);
    for (auto [index, member] : llvm::enumerate(review.records("Rules")))
      add(review, *member.asRecord(), review.path("Rules", index));
    open_.pop_back();
    contents.groups[position].ruleCount = contents.rules.size() - rulesBefore;
    llvm::append_range(contents.problems, review.warnings());
    if (review.fault())
      contents.problems.push_back(review.fault());
  }

  Contents contents;

private:
  void add(Review &review, const Record &member, const ValuePath &path) {
    if (llvm::is_contained(open_, &member)) {
      review.refuse(Code::BadCombineRule, path, quoted(member) + " contains itself");
    } else if (auto [first, isNew] = mentions_.try_emplace(&member, path); !isNew) {
      review
          .warn(Code::RuleRepeated, path,
                quoted(member) + " is in " + quoted(*open_.front()) + " already")
          .note(first->second, "it is first listed here");
    } else if (!membersOf(catalog_.records(), member)) {
      if (member.field(catalog_.records().findName("Defs")))
        contents.rules.push_back(&member);
      else
        review.refuse(Code::BadCombineRule, path,
                      quoted(member) + " is neither a rule nor a group");
    } else if (open_.size() >= limits::combineGroupDepth) {
      review.refuse(Code::LimitReached, path,
                    "groups may be at most " + llvm::Twine(limits::combineGroupDepth) + " deep");
    } else {
      enter(member);
    }
  }

  Catalog &catalog_;
  std::vector<const Record *> open_;
  llvm::DenseMap<const Record *, ValuePath> mentions_;
};

} // namespace

Contents contentsOf(Catalog &catalog, const Record &group) {
  GroupWalk walk(catalog);
  walk.enter(group);
  return std::move(walk.contents);
}

Value membersOf(const RecordTable &records, const Record &record) {
  Value members = record.field(records.findName("Rules"));
  return members.is(ValueKind::List) ? members : Value();
}

} // namespace tdlens::combiner
