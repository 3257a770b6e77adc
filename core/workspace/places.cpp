#include "core/workspace/places.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

reply::Remark remarkAt(const SourceSet &sources, Span span, const std::string &message) {
  if (!span)
    return {message, std::nullopt, {}};
  reply::Place place = placeOf(sources, span);
  constexpr size_t longestLine = 2000;
  llvm::StringRef line = sources.fileOf(span).lineText(place.line);
  return {message, place, line.size() <= longestLine ? line.str() : ""};
}

reply::Severity replyFor(Severity severity) {
  if (severity == Severity::Error)
    return reply::Severity::Error;
  return severity == Severity::Warning ? reply::Severity::Warning : reply::Severity::Note;
}

} // namespace

reply::Place placeOf(const SourceSet &sources, Span span) {
  const SourceFile &file = sources.fileOf(span);
  Position first = file.positionOf(span.begin);
  // A statement can run on into a file that it includes.
  Position last = file.positionOf(std::clamp(span.end, span.begin, file.span().end));
  return {file.path(), first.line, first.column, last.line, last.column};
}

std::string onOneLine(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  std::string line = llvm::join(words, " ");
  constexpr size_t longest = 80;
  if (line.size() <= longest)
    return line;
  // A cut inside a character would leave bytes that are not UTF-8.
  size_t end = longest;
  while (end > 0 && (static_cast<uint8_t>(line[end]) & 0xC0) == 0x80)
    --end;
  return line.substr(0, end) + "…";
}

reply::Diagnostic replyFor(const SourceSet &sources, const Diagnostic &diagnostic) {
  reply::Diagnostic result{replyFor(severityOf(diagnostic.code)),
                           spelling(diagnostic.code).str(),
                           remarkAt(sources, diagnostic.span, diagnostic.message),
                           {},
                           {}};
  for (const Note &note : llvm::concat<const Note>(diagnostic.notes, diagnostic.instance))
    result.notes.push_back(remarkAt(sources, note.span, note.message));
  for (const Fix &fix : diagnostic.fixes)
    result.fixes.push_back({fix.title, placeOf(sources, fix.span), fix.replacement});
  return result;
}

} // namespace tdlens
