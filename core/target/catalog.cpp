#include "core/target/catalog.h"

#include "core/source/limits.h"
#include "core/syntax/tree.h"

namespace tdlens {

std::string quoted(const llvm::Twine &code) { return ("`" + code + "`").str(); }

std::string counted(size_t count, llvm::StringRef noun) {
  return (llvm::Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

bool isInLibrary(const SourceSet &sources, Span span) {
  constexpr std::array folders = {"llvm/Target/", "llvm/IR/", "llvm/CodeGen/", "llvm/TableGen/"};
  llvm::StringRef path = sources.fileOf(span).path();
  return llvm::any_of(folders, [&](const char *folder) { return path.contains(folder); });
}

void noteInstance(Diagnostic &diagnostic, const Record &record) {
  diagnostic.record = record.index();
  diagnostic.instance.clear();
  llvm::SmallVector<const Expansion *> expansions = record.expansions();
  bool isInside = (record.statement() ? record.statement()->span : record.span())
                      .contains(diagnostic.span.begin);
  if (isInside && expansions.empty() && !record.isAnonymous())
    return;
  diagnostic.instance.push_back(
      {isInside ? Span() : record.span(),
       "it arises in " + quoted(record) + (record.isAnonymous() ? anonymousNameNote : "")});
  for (const Expansion *expansion : expansions) {
    const syntax::Statement &statement = *expansion->statement;
    if (expansion->reference)
      diagnostic.instance.push_back(
          {expansion->span(), "in this use of " + quoted(expansion->reference->text)});
    else if (statement.kind == syntax::StatementKind::Foreach)
      diagnostic.instance.push_back(
          {expansion->span(),
           "in the turn where " + quoted(statement.name) + " is " + quoted(expansion->value)});
  }
}

void noteTrail(Diagnostic &diagnostic, llvm::ArrayRef<Span> trail) {
  for (Span span : trail)
    if (span != diagnostic.span &&
        llvm::none_of(diagnostic.notes, [&](const Note &note) { return note.span == span; }))
      diagnostic.note(span, "the value comes by way of this");
}

Catalog::Catalog(RecordTable &records, const SourceSet &sources, Span start)
    : records_(records), sources_(sources), start_(start), dialect_(Dialect::of(records)),
      classes_(findClasses()) {
  classifyNewRecords();
}

Catalog::Classes Catalog::findClasses() const {
  return {
#define TDLENS_ROLE(Name, className) records_.findClass(className),
#include "core/target/roles.def"
#undef TDLENS_ROLE
  };
}

void Catalog::classifyNewRecords() {
  store_.onRollBack([this, count = roles_.size()] { roles_.resize(count); });
  std::vector<std::optional<Roles>> byLineage;
  for (const Record *record : records_.defs().drop_front(roles_.size())) {
    uint32_t lineage = record->lineage().index;
    if (lineage >= byLineage.size())
      byLineage.resize(lineage + 1);
    if (!byLineage[lineage]) {
      Roles roles = 0;
      for (auto [role, base] : llvm::enumerate(classes_))
        roles |= static_cast<Roles>(record->isA(base)) << role;
      byLineage[lineage] = roles;
    }
    roles_.push_back(byLineage[lineage].value_or(0));
  }
}

std::vector<const Record *> Catalog::inOrder(Role role, uint32_t firstIndex) const {
  std::vector<const Record *> found;
  for (size_t index = firstIndex; index < roles_.size(); ++index)
    if (has(roles_[index], role))
      found.push_back(records_.defs()[index]);
  return found;
}

std::vector<const Record *> Catalog::byName(Role role, uint32_t firstIndex) const {
  std::vector<const Record *> found = inOrder(role, firstIndex);
  llvm::sort(found, precedesByName);
  return found;
}

Trail Catalog::trace(const ValuePath &path) const {
  // A field that no text mentions has no name to look for.
  if (path.steps.empty() || llvm::any_of(path.steps, [](const PathStep &step) {
        return step.kind == PathStep::Kind::Field && !step.name;
      }))
    return {path.record->span()};
  return Origins(records_).trace(path);
}

Span Catalog::locate(const ValuePath &path) const {
  Trail trail = trace(path);
  return path.steps.empty() || path.steps.back().kind == PathStep::Kind::Field ? trail.back()
                                                                               : trail.front();
}

Trail Catalog::traceBriefly(const ValuePath &path) const {
  Trail trail = trace(path);
  Span last = trail.pop_back_val();
  llvm::erase_if(trail, [&](Span span) { return isInLibrary(sources_, span); });
  trail.push_back(last);
  return trail;
}

void Catalog::note(Diagnostic &diagnostic, const ValuePath &path, std::string message) const {
  Trail trail = traceBriefly(path);
  noteTrail(diagnostic.note(trail.front(), std::move(message)), trail);
}

Diagnostic &Catalog::fault(Code code, Span span, std::string message) {
  return *store_.make<Diagnostic>(Diagnostic{code, span, std::move(message), {}});
}

void Catalog::report(Fault fault) {
  if (!fault || isReported_.contains(fault))
    return;
  store_.insert(isReported_, fault, true);
  reported_.push_back(fault);
  store_.onRollBack([this] { reported_.pop_back(); });
}

bool Catalog::isOverwhelmed() const { return reported_.size() > limits::errorCount; }

} // namespace tdlens
