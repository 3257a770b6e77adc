#include "core/workspace/records/expansions.h"

#include "core/syntax/tree.h"
#include "core/workspace/places.h"

namespace tdlens {

std::string titleOf(const SourceSet &sources, const syntax::Statement &statement) {
  using syntax::StatementKind;
  if (statement.kind == StatementKind::Class || statement.kind == StatementKind::Multiclass)
    return (statement.kind == StatementKind::Class ? "class " : "multiclass ") +
           statement.name.str();
  llvm::StringRef name = statement.value ? sources.textOf(statement.value->span) : "";
  return onOneLine((statement.kind == StatementKind::Def ? "def " : "defm ") + name.str());
}

std::vector<reply::Expansion> describeExpansions(const SourceSet &sources, const Record &record) {
  std::vector<reply::Expansion> expansions;
  for (const Expansion *expansion : record.expansions()) {
    const syntax::Statement &statement = *expansion->statement;
    std::string text = expansion->reference
                           ? titleOf(sources, statement) + " : " + expansion->reference->text.str()
                           : "foreach " + statement.name.str() + " = " + expansion->value.text();
    expansions.push_back({onOneLine(text), placeOf(sources, expansion->span())});
  }
  return expansions;
}

} // namespace tdlens
