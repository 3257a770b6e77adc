#include "core/workspace/workspace.h"

#include "core/explain/cast_fixes.h"
#include "core/records/record_printer.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {

Workspace::State::State(Input input, ProgressListener listener)
    : onProgress(std::move(listener)), description(std::move(input), [this](uint32_t count) {
        announce(reply::Phase::Records, count, 0);
      }) {}

void Workspace::State::announce(reply::Phase phase, uint32_t done, uint32_t total) const {
  if (onProgress)
    onProgress({phase, done, total});
}

std::unique_ptr<Backend> Workspace::State::makeBackend() {
  announce(reply::Phase::Target, 0, 0);
  const std::deque<SourceFile> &files = description.sources().files();
  uint32_t start = files.empty() ? 0 : files.front().span().begin;
  return std::make_unique<Backend>(description.records(), description.sources(),
                                   Span{start, start});
}

Backend &Workspace::State::backend() {
  if (!settled)
    settled = makeBackend();
  return *builtBackend();
}

PatternSet &Workspace::State::patterns() {
  return backend().patterns(
      [this](uint32_t done, uint32_t total) { announce(reply::Phase::Patterns, done, total); });
}

PatternList Workspace::State::patternList() {
  patterns();
  return {backend(), description.sources()};
}

std::vector<Diagnostic> Workspace::State::backendDiagnostics() const {
  if (!builtBackend())
    return {};
  std::vector<Diagnostic> all = builtBackend()->diagnostics();
  // The target, or its register class, may be among the records that could not be built.
  if (description.diagnostics().hasErrors())
    llvm::erase_if(all, [](const Diagnostic &each) { return each.code == Code::NoTarget; });

  // Each search compiles patterns many times over.
  constexpr size_t mostSearches = 20;
  size_t searchCount = 0;
  for (Diagnostic &each : all) {
    if (each.code != Code::AmbiguousType || !each.record || searchCount++ >= mostSearches)
      continue;
    PatternSet &set = builtBackend()->patterns();
    if (const WrittenPattern *pattern =
            set.find(*builtBackend()->catalog().records().defs()[*each.record]))
      each.fixes = findCastFixes(set, description.sources(), *pattern);
  }
  return all;
}

Workspace::Workspace(Input input, ProgressListener onProgress)
    : state_(std::make_unique<State>(std::move(input), std::move(onProgress))) {}

Workspace::~Workspace() = default;

std::vector<reply::Diagnostic> Workspace::diagnostics() {
  std::vector<reply::Diagnostic> result;
  for (const Diagnostic &diagnostic : state_->description.diagnostics().all())
    result.push_back(replyFor(state_->description.sources(), diagnostic));
  for (const Diagnostic &diagnostic : state_->backendDiagnostics())
    result.push_back(replyFor(state_->description.sources(), diagnostic));
  return result;
}

void Workspace::printRecords(bool json, llvm::raw_ostream &out) {
  Description &description = state_->description;
  if (json)
    printRecordsAsJson(description.records(), description.sources(), out);
  else
    tdlens::printRecords(description.records(), out);
}

std::optional<std::string> Workspace::fileText(const std::string &file) {
  const SourceFile *found = state_->description.sources().find(file);
  return found ? std::optional(found->text().str()) : std::nullopt;
}

} // namespace tdlens
