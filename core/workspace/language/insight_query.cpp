#include "core/workspace/language/global_names.h"
#include "core/workspace/language/mention_reader.h"
#include "core/workspace/language/queries.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

bool hasWordAt(const SourceFile &file, uint32_t offset, llvm::StringRef word) {
  llvm::StringRef rest = file.text().drop_front(offset - file.span().begin);
  return rest.take_while([](char each) { return llvm::isAlnum(each) || each == '_'; }) == word;
}

reply::Insight insightIntoFile(const SourceSet &sources, const SourceFile &file) {
  reply::Insight insight;
  insight.role = "file";
  insight.heading = {{file.path(), std::nullopt}};
  insight.definition = placeOf(sources, {file.span().begin, file.span().begin});
  return insight;
}

/// The parser keeps only what comes before a mistake.
bool isInBrokenText(const Description &description, const SourceFile &file, uint32_t offset) {
  return llvm::any_of(description.diagnostics().all(), [&](const Diagnostic &diagnostic) {
    return diagnostic.code == Code::Syntax && file.span().contains(diagnostic.span.begin) &&
           diagnostic.span.begin <= offset;
  });
}

} // namespace

std::optional<reply::Insight> LanguageQueries::insightAt(const std::string &file, uint32_t line,
                                                         uint32_t column, const std::string &word,
                                                         const std::string &instance) {
  Description &description = state().description;
  const SourceFile *source = description.sources().find(file);
  uint32_t offset = source ? source->offsetOf({line, column}) : 0;
  if (!source || !hasWordAt(*source, offset, word))
    return insightIntoGlobal(state(), word);

  for (const syntax::Include &include : description.includes())
    if (include.span.contains(offset))
      return insightIntoFile(description.sources(), *include.file);
  std::optional<syntax::Mention> mention = syntax::findMention(description.statements(), offset);
  if (!mention && !isInBrokenText(description, *source, offset))
    return std::nullopt;
  std::optional<reply::Insight> insight;
  const Record *preferred = description.records().findDef(instance);
  if (mention)
    insight = MentionReader(state(), std::move(*mention), preferred).read();
  return insight ? insight : insightIntoGlobal(state(), word);
}

} // namespace tdlens
