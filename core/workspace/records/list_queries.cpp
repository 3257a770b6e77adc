// The methods of `RecordQueries` that list records and classes.
#include "core/records/referrers.h"
#include "core/workspace/link_pages.h"
#include "core/workspace/records/queries.h"
#include "core/workspace/records/subjects.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

using Subjects = std::vector<Subject>;

/// A list that is being paged through, and the question that it answers.
struct LastList {
  std::optional<std::string> question;
  Subjects subjects;
};

struct LastLists {
  explicit LastLists(Workspace::State &) {}

  LastList found;
  LastList users;
};

const Subjects &remembered(LastList &last, const std::string &question,
                           llvm::function_ref<Subjects()> answer) {
  if (last.question != question)
    last = {question, answer()};
  return last.subjects;
}

reply::NamePage pageOf(llvm::ArrayRef<Subject> subjects, uint32_t offset, uint32_t limit,
                       llvm::function_ref<reply::Name(Subject)> rowFor) {
  return pageOfLinks(subjects.size(), {offset, limit},
                     [&](uint32_t entry) { return rowFor(subjects[entry]); });
}

Subjects subclassesOf(const RecordTable &records, const Class *base) {
  Subjects direct;
  Subjects others;
  for (const Class *each : classesOf(records))
    if (each != base && llvm::is_contained(each->ancestors, base))
      (llvm::is_contained(Subject(*each).parents(), base) ? direct : others).emplace_back(*each);
  llvm::append_range(direct, others);
  return direct;
}

/// Classes, then records, each in order of definition.
void forEachSubject(const RecordTable &records, llvm::function_ref<void(Subject)> visit) {
  for (const Class *each : classesOf(records))
    visit(Subject(*each));
  for (const Record *record : records.defs())
    visit(Subject(*record));
}

class Search {
public:
  Search(Description &description, llvm::StringRef filter) : description_(description) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(filter, words);
    for (llvm::StringRef word : words) {
      if (word == "class" || word == "def")
        (word == "class" ? wantsDefs_ : wantsClasses_) = false;
      else if (word.consume_front(":"))
        bases_.push_back(description.records().findClass(word));
      else
        words_.push_back(word);
    }
  }

  Subjects run() {
    std::array<Subjects, rankCount> ranks;
    forEachSubject(description_.records(), [&](Subject subject) {
      if (matches(subject))
        ranks[rankOf(subject)].push_back(subject);
    });
    Subjects found;
    for (const Subjects &rank : ranks)
      llvm::append_range(found, rank);
    return found;
  }

private:
  enum Fit : uint8_t { Exact, ExactButForCase, Start, Inside, FitCount };
  enum Standing : uint8_t { OwnDef, OwnClass, LibraryDef, LibraryClass, Anonymous, StandingCount };
  static constexpr size_t rankCount = size_t{FitCount} * StandingCount;

  bool matches(Subject subject) const {
    const Record *record = subject.asRecord();
    const Type &type = record ? *record->lineage().type : *subject.asClass()->type;
    return (record ? wantsDefs_ : wantsClasses_) &&
           llvm::all_of(
               words_,
               [&](llvm::StringRef word) { return containsInAnyCase(subject.name(), word); }) &&
           llvm::all_of(bases_, [&](const Class *base) { return base && type.derivesFrom(*base); });
  }

  Fit fitOf(llvm::StringRef name) const {
    if (words_.empty() || !name.starts_with_insensitive(words_[0]))
      return Inside;
    if (name.size() > words_[0].size())
      return Start;
    return name == words_[0] ? Exact : ExactButForCase;
  }

  Standing standingOf(Subject subject) {
    const Record *record = subject.asRecord();
    if (record && record->isAnonymous())
      return Anonymous;
    // Neighbours are nearly always in one file.
    if (Span span = subject.span(); !lastFile_.contains(span.begin)) {
      lastFile_ = description_.sources().fileOf(span).span();
      isLastFileInLibrary_ = isInLibrary(description_.sources(), span);
    }
    if (isLastFileInLibrary_)
      return record ? LibraryDef : LibraryClass;
    return record ? OwnDef : OwnClass;
  }

  size_t rankOf(Subject subject) {
    return (size_t{fitOf(subject.name())} * StandingCount) + standingOf(subject);
  }

  Description &description_;
  llvm::SmallVector<llvm::StringRef> words_;
  llvm::SmallVector<const Class *> bases_;
  bool wantsDefs_ = true;
  bool wantsClasses_ = true;
  Span lastFile_;
  bool isLastFileInLibrary_ = false;
};

/// A class's inherited fields are left to the class that gave them their values.
llvm::SmallVector<uint32_t> referringFields(ReferenceFinder &finder, Subject subject) {
  llvm::SmallVector<uint32_t> slots = finder.fieldsOf(subject);
  if (subject.asClass())
    llvm::erase_if(slots, [&](uint32_t slot) {
      return llvm::any_of(subject.parents(), [&](const Class *parent) {
        std::optional<uint32_t> inherited = parent->body.layout.slotOf(subject.layout()[slot].name);
        return inherited && parent->body.values[*inherited] == subject.values()[slot];
      });
    });
  return slots;
}

reply::Name withParents(reply::Name name, Subject subject) {
  name.note += parentNamesOf(subject);
  return name;
}

} // namespace

reply::NamePage RecordQueries::listRecords(const std::string &filter, const std::string &selected,
                                           uint32_t offset, uint32_t limit) {
  const Subjects &found = remembered(state().derived<LastLists>().found, filter,
                                     [&] { return Search(state().description, filter).run(); });
  reply::NamePage page = pageOf(found, offset, limit, [](Subject subject) {
    if (subject.asRecord())
      return withParents({reply::NameKind::Record, subject.name().str(), {}}, subject);
    return withParents({reply::NameKind::Class, subject.name().str(),
                        subject.parents().empty() ? "class" : "class : "},
                       subject);
  });
  if (std::optional<Subject> sought = findSubject(state().description.records(), selected))
    if (auto place = llvm::find(found, *sought); place != found.end())
      page.position = place - found.begin();
  return page;
}

reply::NamePage RecordQueries::recordUsers(const std::string &item, uint32_t offset,
                                           uint32_t limit) {
  const RecordTable &records = state().description.records();
  std::optional<Subject> used = findSubject(records, item);
  if (!used)
    return {};
  std::optional<ReferenceFinder> finder;
  if (used->asRecord())
    finder.emplace(*used->asRecord());

  const Subjects &users = remembered(state().derived<LastLists>().users, item, [&] {
    Subjects found;
    forEachSubject(records, [&](Subject subject) {
      if (finder ? !referringFields(*finder, subject).empty()
                 : subject.asRecord() && subject.asRecord()->isA(used->asClass()))
        found.push_back(subject);
    });
    return found;
  });
  return pageOf(users, offset, limit, [&](Subject user) {
    reply::Name row = linkTo(state(), user);
    if (finder) {
      for (uint32_t slot : referringFields(*finder, user))
        row.note.append(row.note.empty() ? "in " : ", ").append(user.layout()[slot].name.string());
      row.note += user.parents().empty() ? "" : " · ";
    }
    return withParents(std::move(row), user);
  });
}

reply::NamePage RecordQueries::subclasses(const std::string &item, uint32_t offset,
                                          uint32_t limit) {
  const RecordTable &records = state().description.records();
  std::optional<Subject> base = findSubject(records, item);
  if (!base)
    return {};
  return pageOf(subclassesOf(records, base->asClass()), offset, limit,
                [&](Subject heir) { return withParents(linkTo(state(), heir), heir); });
}

std::vector<reply::Name> RecordQueries::namesDefinedIn(const std::string &file, uint32_t limit) {
  const SourceSet &sources = state().description.sources();
  const SourceFile *wanted = sources.find(file);
  std::vector<reply::Name> names;
  for (const Record *record : state().description.records().defs()) {
    if (names.size() == limit)
      break;
    if (!record->statement())
      continue;
    llvm::SmallVector<const Expansion *> expansions = record->expansions();
    Span written = expansions.empty() ? record->span() : expansions.back()->span();
    if (&sources.fileOf(written) == wanted)
      names.push_back(linkTo(state(), Subject(*record)));
  }
  return names;
}

} // namespace tdlens
