#include "core/workspace/link_pages.h"

namespace tdlens {

reply::NamePage pageOfLinks(size_t total, PageRange range, LinkMaker linkTo) {
  reply::NamePage page;
  page.total = total;
  for (uint32_t entry = range.offset; entry < total && page.rows.size() < range.limit; ++entry)
    page.rows.push_back(linkTo(entry));
  return page;
}

reply::NamePage pageOfMatches(llvm::ArrayRef<llvm::StringRef> names, llvm::StringRef filter,
                              llvm::StringRef selected, PageRange range, LinkMaker linkTo) {
  filter = filter.trim();
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(filter, words);
  std::vector<uint32_t> found, starting, containing;
  for (uint32_t entry = 0; entry < names.size(); ++entry) {
    llvm::StringRef name = names[entry];
    if (name.starts_with_insensitive(filter))
      (name.size() == filter.size() ? found : starting).push_back(entry);
    else if (llvm::all_of(words, [&](auto word) { return name.contains_insensitive(word); }))
      containing.push_back(entry);
  }
  llvm::append_range(found, starting);
  llvm::append_range(found, containing);

  reply::NamePage page =
      pageOfLinks(found.size(), range, [&](uint32_t match) { return linkTo(found[match]); });
  auto chosen = llvm::find_if(found, [&](uint32_t entry) { return names[entry] == selected; });
  if (chosen != found.end())
    page.position = chosen - found.begin();
  return page;
}

reply::NamePage pageOfPatterns(const PatternList &list, llvm::ArrayRef<uint32_t> positions,
                               PageRange range) {
  reply::NamePage page;
  page.total = positions.size();
  for (reply::PatternRow &row : list.page(positions, range.offset, range.limit).rows)
    page.rows.push_back(
        {reply::NameKind::Pattern, std::move(row.name), row.source + " → " + row.result});
  return page;
}

} // namespace tdlens
