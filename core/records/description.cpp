#include "core/records/description.h"

#include "core/records/dialect.h"
#include "core/records/elaborator.h"
#include "core/records/overlay.h"
#include "core/syntax/parser.h"

namespace tdlens {

Description::Description(Input input, std::function<void(uint32_t)> onProgress)
    : sources_(std::move(input.readFile), std::move(input.includeDirs), diagnostics_),
      macros_(syntax::defineMacros(input.defines, diagnostics_)),
      onProgress_(std::move(onProgress)) {
  if (const SourceFile *file = sources_.openMain(input.mainFile)) {
    read(*file, macros_, tree_);
    if (statements_.empty() && includes_.empty() && diagnostics_.all().empty())
      diagnostics_.report(Code::EmptyFile, {file->span().begin, file->span().begin},
                          "this file is empty, apart from any comments and skipped `#ifdef`s");
  }
  settled_.defs = records_.defs().size();
  settled_.diagnostics = diagnostics_.all().size();
  settled_.files = sources_.files().size();
  settled_.statements = statements_.size();
  settled_.includes = includes_.size();
  records_.store.checkpoint();
}

void Description::revert() {
  records_.store.rollBack();
  diagnostics_.truncate(settled_.diagnostics);
  sources_.truncate(settled_.files);
  statements_.resize(settled_.statements);
  includes_.resize(settled_.includes);
}

void Description::setAppendix(std::string path, std::string text) {
  revert();
  syntax::Macros macros = macros_;
  read(sources_.add(std::move(path), std::move(text)), macros, addedTree_.emplace(tree_.nextId()));
}

const Record *Description::layOver(const SourceFile &file, std::string text, const Record *selected,
                                   llvm::function_ref<bool(const Record &)> isShowable) {
  revert();
  // The file's own include guard must not hide it.
  syntax::Macros macros;
  for (const auto &[name, span] : macros_)
    if (!file.span().contains(span.begin))
      macros.try_emplace(name, span);

  const SourceFile &edited = sources_.add(file.path(), std::move(text));
  syntax::Preprocessor tokens(edited, sources_, macros, diagnostics_, {});
  tokens.skipIncludes();
  syntax::Parser parser(tokens, addedTree_.emplace(tree_.nextId()), diagnostics_);
  std::vector<const syntax::Statement *> statements;
  while (const syntax::Statement *statement = parser.next())
    statements.push_back(statement);
  return overlay({file, edited, statements, selected, isShowable}, records_, diagnostics_);
}

bool Description::parsesCleanly(const SourceFile &file, syntax::Macros macros) {
  // Missing files are reported when the real reading comes to them.
  size_t reported = diagnostics_.all().size();
  Diagnostics problems;
  syntax::Tree tree;
  syntax::Preprocessor tokens(file, sources_, macros, problems, [] { return true; });
  for (syntax::Parser parser(tokens, tree, problems); !problems.hasErrors() && parser.next();)
    ;
  if (tokens.missedInclude())
    diagnostics_.truncate(reported);
  return !problems.hasErrors();
}

void Description::read(const SourceFile &file, syntax::Macros &macros, syntax::Tree &tree) {
  uint32_t firstIndex = records_.defs().size();
  std::optional<bool> runsOn;
  syntax::Preprocessor tokens(file, sources_, macros, diagnostics_, [&, initial = macros] {
    if (!runsOn)
      runsOn = parsesCleanly(file, initial);
    return *runsOn;
  });
  syntax::Parser parser(tokens, tree, diagnostics_);
  Elaborator elaborator(records_, diagnostics_, onProgress_);
  while (!elaborator.exhausted()) {
    const syntax::Statement *statement = parser.next();
    if (!statement)
      break;
    if (tokens.missedInclude())
      records_.markAllBroken();
    statements_.push_back(statement);
    elaborator.elaborate(*statement);
  }
  llvm::append_range(includes_, tokens.includes());
  if (tokens.missedInclude())
    records_.markAllBroken();
  elaborator.finish();
  checkRelease(records_, firstIndex, diagnostics_);
}

} // namespace tdlens
