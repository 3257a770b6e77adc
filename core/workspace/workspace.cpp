#include "core/workspace/workspace.h"

#include "core/records/record_printer.h"
#include "core/workspace/state.h"

namespace tdlens {

Workspace::State::State(Input given, ProgressListener listener)
    : onProgress(std::move(listener)), input(std::move(given)),
      description(input, [this](uint32_t count) { announce(reply::Phase::Records, count, 0); }) {}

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

Workspace::Workspace(Input input, ProgressListener onProgress)
    : state_(std::make_unique<State>(std::move(input), std::move(onProgress))) {}

Workspace::~Workspace() = default;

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
