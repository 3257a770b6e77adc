#include "core/workspace/search/quotations.h"

#include "core/syntax/tree.h"
#include "core/workspace/search/limits.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

/// In order, and with no overlap.
std::vector<Span> findQuotation(const SourceSet &sources, llvm::StringRef quotation) {
  std::vector<Span> spans;
  uint32_t work = 0;
  for (const SourceFile &file : sources.files()) {
    llvm::StringRef text = file.text();
    for (size_t start = text.find(quotation[0]);
         start != llvm::StringRef::npos && work < limits::quotationWork;) {
      size_t end = start, matched = 0;
      for (; matched < quotation.size() && end < text.size(); ++end) {
        if (text[end] == quotation[matched])
          ++matched;
        else if (!llvm::isSpace(text[end]))
          break;
      }
      work += end - start;
      bool isFound = matched == quotation.size();
      if (uint32_t offset = file.span().begin; isFound)
        spans.push_back(
            {static_cast<uint32_t>(offset + start), static_cast<uint32_t>(offset + end)});
      start = text.find(quotation[0], isFound ? end : start + 1);
    }
  }
  return spans;
}

} // namespace

PatternPositions patternsQuoted(Workspace::State &state, llvm::StringRef quotation) {
  std::vector<Span> spans;
  if (!quotation.empty())
    spans = findQuotation(state.description.sources(), quotation);
  if (spans.empty())
    return {};

  llvm::SmallVector<const Class *> classes;
  for (const Class *each : llvm::make_second_range(state.description.records().classes))
    if (each->statement && touchesAny(each->statement->span, spans))
      classes.push_back(each);
  PatternPositions made = state.patternList().madeIn(spans), found;
  // Thousands of patterns share their parents.
  llvm::DenseMap<const Lineage *, bool> verdicts;
  for (auto [position, pattern] : llvm::enumerate(state.patterns().patterns())) {
    const Record &record = *pattern->record;
    auto [derives, isNew] = verdicts.try_emplace(&record.lineage());
    if (isNew)
      derives->second = llvm::any_of(classes, [&](const Class *each) { return record.isA(each); });
    if (derives->second || llvm::binary_search(made, position))
      found.push_back(position);
  }
  return found;
}

} // namespace tdlens
