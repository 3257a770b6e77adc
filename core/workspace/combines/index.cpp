#include "core/workspace/combines/index.h"

#include "core/workspace/state.h"

namespace tdlens {

CombineIndex::CombineIndex(Workspace::State &state)
    : context(state.description.records(), state.description.sources()),
      settledCount(state.description.settledDefCount()) {
  Catalog &catalog = context.catalog();
  const RecordTable &records = catalog.records();
  std::vector<const Record *> all = records.defsOf(records.findClass("GICombine"));
  llvm::sort(
      all, [](const Record *left, const Record *right) { return left->index() < right->index(); });

  std::vector<const Record *> ofLibrary;
  for (const Record *record : all) {
    if (combiner::membersOf(records, *record))
      groups.push_back(record);
    else if (catalog.isA(*record, "GICombineRule"))
      (isInLibrary(catalog.sources(), record->span()) ? ofLibrary : rules).push_back(record);
    if (!catalog.isA(*record, "GICombiner"))
      continue;
    combiners.push_back(combiner::contentsOf(catalog, *record));
    for (auto [id, rule] : llvm::enumerate(combiners.back().rules))
      uses[rule->name()].push_back({record->name().str(), static_cast<uint32_t>(id)});
  }
  llvm::append_range(rules, ofLibrary);
}

} // namespace tdlens
