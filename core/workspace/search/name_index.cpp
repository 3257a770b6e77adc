#include "core/workspace/search/name_index.h"

#include "core/syntax/tree.h"
#include "core/workspace/discovery/file_tree.h"
#include "core/workspace/names.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

enum class Closeness : uint8_t { Exact, OtherCase, Prefix, Substring };

struct Candidate {
  Closeness closeness;
  /// Nobody means `anonymous_123` by `an`.
  bool isAnonymous;
  uint32_t entry;
};

std::string parentsOf(llvm::ArrayRef<const Class *> parents) {
  std::string text;
  for (const Class *parent : parents)
    text.append(text.empty() ? "" : ", ").append(parent->name.string());
  return onOneLine(text);
}

} // namespace

NameIndex::NameIndex(Workspace::State &state) : state_(state) {
  const RecordTable &records = state.description.records();
  entries_.reserve(records.defs().size() + records.classes.size() + records.multiclasses.size());
  for (const Record *record : records.defs())
    add({Kind::Def, record->index(), record->name()});
  // Most value types go by the name of their record, but `OtherVT` is `Other`.
  for (const Record *record : records.defsOf(records.findClass("ValueType")))
    if (reply::Name link = nameOf(state, *record); link.name != record->name())
      add({Kind::ValueType, record->index(), typeNames_.emplace_back(link.name)});
  for (const Class *each : llvm::make_second_range(records.classes))
    add({Kind::Class, 0, each->name.string()});
  for (const Multiclass *each : llvm::make_second_range(records.multiclasses))
    add({Kind::Multiclass, 0, each->name.string()});
  for (auto [index, file] : llvm::enumerate(state.description.sources().files()))
    add({Kind::File, static_cast<uint32_t>(index), baseNameOf(file.path())});
}

void NameIndex::add(Entry entry) {
  entries_.push_back(entry);
  lines_.add(entry.name);
}

reply::DestinationPage NameIndex::find(llvm::StringRef query, uint32_t limit) {
  query = query.trim();
  std::string folded = query.lower();
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(folded, words);
  llvm::sort(words);
  words.erase(llvm::unique(words), words.end());
  if (words.empty())
    return {};
  std::string_view first = llvm::getToken(folded).first;

  std::vector<Candidate> candidates;
  for (uint32_t entry = 0; entry < entries_.size(); ++entry) {
    if (!llvm::all_of(words, [&](llvm::StringRef word) { return lines_.contains(entry, word); }))
      continue;
    std::string_view line = lines_[entry];
    Closeness closeness = line.starts_with(first) ? Closeness::Prefix : Closeness::Substring;
    if (line == folded)
      closeness = entries_[entry].name == query ? Closeness::Exact : Closeness::OtherCase;
    candidates.push_back({closeness, line.starts_with("anonymous_"), entry});
  }

  auto keyOf = [&](Candidate each) {
    return std::tuple(each.closeness, each.isAnonymous, lines_[each.entry].size(),
                      lines_[each.entry], entries_[each.entry].kind,
                      std::string_view(entries_[each.entry].name), entries_[each.entry].index);
  };
  size_t count = std::min<size_t>(limit, candidates.size());
  std::partial_sort(candidates.begin(), candidates.begin() + count, candidates.end(),
                    [&](Candidate left, Candidate right) { return keyOf(left) < keyOf(right); });
  reply::DestinationPage page;
  page.omitted = candidates.size() - count;
  for (Candidate candidate : llvm::ArrayRef(candidates).take_front(count))
    describe(entries_[candidate.entry], page.rows);
  return page;
}

void NameIndex::describe(const Entry &entry, std::vector<reply::Destination> &out) {
  using reply::NameKind;
  const RecordTable &records = state_.description.records();
  const SourceSet &sources = state_.description.sources();
  std::string name = entry.name.str();
  switch (entry.kind) {
  case Kind::Def:
    return describeDef(*records.defs()[entry.index], out);
  case Kind::ValueType:
    return out.push_back(
        {name, records.defs()[entry.index]->name().str(), NameKind::ValueType, {}});
  case Kind::Class: {
    const Lineage *lineage = records.findClass(name)->body.lineage;
    return out.push_back({name, lineage ? parentsOf(lineage->parents) : "", NameKind::Class, {}});
  }
  case Kind::Multiclass: {
    const Multiclass &multiclass = *records.multiclasses.lookup(records.findName(name));
    reply::Place place = placeOf(sources, multiclass.statement->nameSpan);
    return out.push_back({name, baseNameOf(place.file).str(), {}, place});
  }
  case Kind::File: {
    const std::string &path = sources.files()[entry.index].path();
    return out.push_back({name, path, {}, reply::Place{path, 1, 1, 1, 1}, true});
  }
  }
}

void NameIndex::describeDef(const Record &record, std::vector<reply::Destination> &out) {
  using reply::NameKind;
  reply::Name link = nameOf(state_, record);
  std::string name = record.name().str();
  if (link.kind != NameKind::Pattern)
    out.push_back({name,
                   parentsOf(record.lineage().parents),
                   link.name == name ? link.kind : NameKind::Record,
                   {}});
  if (link.kind != NameKind::Pattern && link.kind != NameKind::Instruction)
    return;
  if (const WrittenPattern *pattern = state_.patterns().find(record))
    out.push_back(
        {name, onOneLine(state_.patternList().row(*pattern).source), NameKind::Pattern, {}});
}

} // namespace tdlens
