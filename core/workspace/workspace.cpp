#include "core/workspace/workspace.h"

#include "core/records/record_printer.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {

Workspace::State::State(Input input, ProgressListener listener)
    : onProgress(std::move(listener)), description(std::move(input), [this](uint32_t count) {
        if (onProgress)
          onProgress({reply::Phase::Records, count, 0});
      }) {}

Workspace::Workspace(Input input, ProgressListener onProgress)
    : state_(std::make_unique<State>(std::move(input), std::move(onProgress))) {}

Workspace::~Workspace() = default;

std::vector<reply::Diagnostic> Workspace::diagnostics() {
  std::vector<reply::Diagnostic> result;
  for (const Diagnostic &diagnostic : state_->description.diagnostics().all())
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
