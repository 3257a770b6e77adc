#include "core/workspace/records/subjects.h"

#include "core/workspace/names.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {

std::optional<Subject> findSubject(const RecordTable &records, llvm::StringRef item) {
  if (llvm::StringRef name = item; name.consume_front("class "))
    if (const Class *found = records.findClass(name))
      return Subject(*found);
  const Record *found = records.findDef(item);
  return found ? std::optional(Subject(*found)) : std::nullopt;
}

std::vector<const Class *> classesOf(const RecordTable &records) {
  std::vector<const Class *> classes;
  llvm::append_range(classes, llvm::make_second_range(records.classes));
  llvm::sort(classes, [](const Class *left, const Class *right) {
    return left->statement->span.begin < right->statement->span.begin;
  });
  return classes;
}

reply::Name linkTo(Workspace::State &state, Subject subject) {
  const Record *record = subject.asRecord();
  if (record)
    return nameOf(state, *record);
  return {record ? reply::NameKind::Record : reply::NameKind::Class, subject.name().str(), {}};
}

std::string parentNamesOf(Subject subject) {
  std::string names;
  for (const Class *parent : subject.parents())
    names.append(names.empty() ? "" : ", ").append(parent->name.string());
  return onOneLine(names);
}

} // namespace tdlens
