#include "core/workspace/neon/queries.h"

#include "core/neon/header.h"
#include "core/workspace/link_pages.h"
#include "core/workspace/neon/intrinsic_detail.h"
#include "core/workspace/neon/problems.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

using neon::Definition;

/// Its note is its signature without its name.
reply::Name linkTo(const NeonModel &model, const neon::Intrinsic &intrinsic) {
  std::string note = intrinsic.signature();
  note.erase(intrinsic.result().name().size() + 1, intrinsic.name.size());
  return {reply::NameKind::NeonIntrinsic, model.idOf(intrinsic), note};
}

reply::NamePage pageOf(const NeonModel &model, llvm::ArrayRef<const neon::Intrinsic *> all,
                       PageRange range) {
  return pageOfLinks(all.size(), range, [&](uint32_t entry) { return linkTo(model, *all[entry]); });
}

bool isWrittenAround(const Record *record, uint32_t offset) {
  if (!record || !record->statement())
    return false;
  return record->statement()->span.contains(offset) ||
         llvm::any_of(record->expansions(), [&](const Expansion *expansion) {
           return expansion->reference && expansion->statement->span.contains(offset);
         });
}

bool isWrittenAround(const Definition &definition, uint32_t offset) {
  return isWrittenAround(definition.record, offset) ||
         isWrittenAround(definition.site("Operation").path.value().asRecord(), offset);
}

/// The files that have been read, with one of them changed.
Input editedInput(Input input, const SourceSet &sources, const std::string &file,
                  const std::string &text) {
  input.readFile = [&](const std::string &path) -> std::optional<std::string> {
    const SourceFile *found = sources.find(path);
    if (!found)
      return std::nullopt;
    return path == file ? text : found->text().str();
  };
  return input;
}

} // namespace

uint32_t NeonQueries::neonCount() {
  const RecordTable &records = state().description.records();
  return records.defsOf(neon::findDefinitionClass(records)).size();
}

void NeonQueries::buildNeon() {
  state().isChecked = true;
  requireNeon(state());
}

bool NeonQueries::printNeonHeader(const std::string &header, llvm::raw_ostream &out) {
  return neon::writeHeader(out, NeonModel::of(state()).library(), header);
}

reply::NamePage NeonQueries::listNeonIntrinsics(const std::string &filter,
                                                const std::string &selected, uint32_t offset,
                                                uint32_t limit) {
  NeonModel &model = NeonModel::of(state());
  llvm::ArrayRef<const neon::Intrinsic *> all = model.listing();
  std::vector<std::string> ids;
  ids.reserve(all.size());
  for (const neon::Intrinsic *each : all)
    ids.push_back(model.idOf(*each));
  const neon::Intrinsic *shown = model.find(selected);
  return pageOfMatches(std::vector<llvm::StringRef>(ids.begin(), ids.end()), filter,
                       shown ? model.idOf(*shown) : "", {offset, limit},
                       [&](uint32_t entry) { return linkTo(model, *all[entry]); });
}

std::optional<reply::NeonIntrinsic> NeonQueries::neonIntrinsic(const std::string &name) {
  const NeonModel &model = NeonModel::of(state());
  const neon::Intrinsic *intrinsic = model.find(name);
  return intrinsic ? std::optional(describeIntrinsic(model, *intrinsic)) : std::nullopt;
}

reply::NamePage NeonQueries::neonCallers(const std::string &name, uint32_t offset, uint32_t limit) {
  NeonModel &model = NeonModel::of(state());
  const neon::Intrinsic *callee = model.find(name);
  std::vector<const neon::Intrinsic *> callers;
  for (const neon::Intrinsic *each : model.listing())
    if (llvm::is_contained(each->body.callees, callee))
      callers.push_back(each);
  return pageOf(model, callers, {offset, limit});
}

reply::NamePage NeonQueries::neonCallees(const std::string &name, uint32_t offset, uint32_t limit) {
  const NeonModel &model = NeonModel::of(state());
  const neon::Intrinsic *caller = model.find(name);
  return caller ? pageOf(model, caller->body.callees, {offset, limit}) : reply::NamePage();
}

std::optional<std::string> NeonQueries::neonIntrinsicAt(const std::string &file, uint32_t line,
                                                        uint32_t column,
                                                        const std::string &preferred) {
  NeonModel &model = NeonModel::of(state());
  const SourceFile *source = model.sources().find(file);
  if (!source)
    return std::nullopt;
  uint32_t offset = source->offsetOf({line, column});
  if (const neon::Intrinsic *shown = model.find(preferred);
      shown && isWrittenAround(*shown->definition, offset))
    return preferred;
  const Definition *tried = nullptr;
  for (const neon::Intrinsic *each : model.listing())
    if (std::exchange(tried, each->definition) != each->definition &&
        isWrittenAround(*each->definition, offset))
      return model.idOf(*each);
  return std::nullopt;
}

reply::NeonPreview NeonQueries::previewNeon(const std::string &file, const std::string &text,
                                            const std::string &name, const std::string &fallback) {
  const SourceSet &sources = state().description.sources();
  if (!sources.find(file))
    return {};
  // These descriptions are small enough to be read again whole, which an overlay cannot match: an
  // edit to one definition can change how any call resolves.
  Workspace edited(editedInput(state().input, sources, file, text));
  if (state().scratchText)
    edited.setScratch(*state().scratchText);
  NeonQueries queries(edited);
  reply::NeonPreview preview{queries.neonIntrinsic(name), {}};
  if (!preview.intrinsic)
    preview.intrinsic = queries.neonIntrinsic(fallback);

  const Description &description = queries.state().description;
  std::vector<Diagnostic> diagnostics = description.diagnostics().all();
  llvm::append_range(diagnostics, neonDiagnostics(queries.state()));
  for (const Diagnostic &diagnostic : diagnostics)
    preview.diagnostics.push_back(replyFor(description.sources(), diagnostic));
  return preview;
}

} // namespace tdlens
