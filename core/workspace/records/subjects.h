// Finding and naming records and classes, whether or not the description has a target.
#pragma once

#include "core/records/subject.h"
#include "core/workspace/workspace.h"

namespace tdlens {

class RecordTable;

/// `item` is a record's name, or `class ` and a class's.
std::optional<Subject> findSubject(const RecordTable &records, llvm::StringRef item);
/// In order of definition.
std::vector<const Class *> classesOf(const RecordTable &records);

reply::Name linkTo(Workspace::State &state, Subject subject);
/// Its direct parents, such as "RVInstI, Sched".
std::string parentNamesOf(Subject subject);

/// Quick enough for every name of a target at each key.
inline bool containsInAnyCase(llvm::StringRef name, llvm::StringRef word) {
  if (word.empty())
    return true;
  char first = llvm::toLower(word.front());
  for (size_t at = 0; at + word.size() <= name.size(); ++at)
    if (llvm::toLower(name[at]) == first && name.drop_front(at).starts_with_insensitive(word))
      return true;
  return false;
}

} // namespace tdlens
