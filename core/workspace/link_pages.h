// Long lists of links, a page at a time.
#pragma once

#include "core/workspace/pattern_list.h"

namespace tdlens {

struct PageRange {
  uint32_t offset;
  uint32_t limit;
};

/// Makes the link to an entry. It is called only for those on the page.
using LinkMaker = llvm::function_ref<reply::Name(uint32_t entry)>;

reply::NamePage pageOfLinks(size_t total, PageRange range, LinkMaker linkTo);
/// Keeps the names that contain every word of `filter`, in any case. One that is the filter comes
/// first, then those that start with it.
reply::NamePage pageOfMatches(llvm::ArrayRef<llvm::StringRef> names, llvm::StringRef filter,
                              llvm::StringRef selected, PageRange range, LinkMaker linkTo);
/// Each has its two dags as its note.
reply::NamePage pageOfPatterns(const PatternList &list, llvm::ArrayRef<uint32_t> positions,
                               PageRange range);

} // namespace tdlens
