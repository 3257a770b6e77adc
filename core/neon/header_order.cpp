#include "core/neon/header_order.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

struct Entry {
  const Intrinsic *intrinsic;
  /// Its place within a round.
  uint32_t rank = 0;
  uint32_t round = 0;
  size_t unwrittenCallees = 0;
  llvm::SmallVector<Entry *, 0> callers = {};
};

void rank(std::vector<Entry> &entries) {
  auto keyOf = [](const Intrinsic &intrinsic) {
    const Definition &definition = *intrinsic.definition;
    return std::array<llvm::StringRef, 3>{intrinsic.archGuard, definition.targetGuard,
                                          definition.name};
  };
  // Neighbours mostly share a key, so only their runs are sorted.
  std::vector<llvm::MutableArrayRef<Entry>> runs;
  for (llvm::MutableArrayRef<Entry> rest = entries; !rest.empty();
       rest = rest.drop_front(runs.back().size()))
    runs.push_back(
        rest.take_while([key = keyOf(*rest.front().intrinsic), &keyOf](const Entry &entry) {
          return keyOf(*entry.intrinsic) == key;
        }));
  llvm::sort(runs, [&](llvm::ArrayRef<Entry> left, llvm::ArrayRef<Entry> right) {
    return std::pair(keyOf(*left.front().intrinsic), left.data()) <
           std::pair(keyOf(*right.front().intrinsic), right.data());
  });
  uint32_t next = 0;
  for (llvm::MutableArrayRef<Entry> run : runs)
    for (Entry &entry : run)
      entry.rank = next++;
}

void warnOfLeftOut(llvm::ArrayRef<Entry> entries, Problems &problems) {
  for (const Entry &entry : entries) {
    if (entry.unwrittenCallees == 0)
      continue;
    const Intrinsic &intrinsic = *entry.intrinsic;
    const Intrinsic *awaited = *llvm::find_if(intrinsic.body.callees, [&](const Intrinsic *callee) {
      return entries[callee->index].unwrittenCallees != 0;
    });
    problems.report(Code::NeonIgnored, intrinsic.definition->site(),
                    llvm::formatv("`{0}` is left out of the header, because its call of `{1}` "
                                  "leads round in a circle",
                                  intrinsic.name, awaited->name),
                    intrinsic);
  }
}

} // namespace

std::vector<const Intrinsic *> orderForHeader(const std::deque<Intrinsic> &intrinsics,
                                              Problems &problems) {
  std::vector<Entry> entries;
  entries.reserve(intrinsics.size());
  for (const Intrinsic &intrinsic : intrinsics)
    entries.push_back({.intrinsic = &intrinsic, .unwrittenCallees = intrinsic.body.callees.size()});
  rank(entries);

  std::vector<Entry *> written;
  for (Entry &entry : entries) {
    for (const Intrinsic *callee : entry.intrinsic->body.callees)
      entries[callee->index].callers.push_back(&entry);
    if (entry.unwrittenCallees == 0)
      written.push_back(&entry);
  }
  for (size_t next = 0; next < written.size(); ++next) {
    const Entry &callee = *written[next];
    for (Entry *caller : callee.callers) {
      caller->round = std::max(caller->round, callee.round + (caller->rank < callee.rank ? 1 : 0));
      if (--caller->unwrittenCallees == 0)
        written.push_back(caller);
    }
  }
  warnOfLeftOut(entries, problems);

  llvm::sort(written, [](const Entry *left, const Entry *right) {
    return std::pair(left->round, left->rank) < std::pair(right->round, right->rank);
  });
  std::vector<const Intrinsic *> order;
  order.reserve(written.size());
  for (const Entry *entry : written)
    order.push_back(entry->intrinsic);
  return order;
}

} // namespace tdlens::neon
