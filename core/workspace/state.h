#pragma once

#include "core/explain/recorded_pattern.h"
#include "core/explain/warnings/warnings.h"
#include "core/records/description.h"
#include "core/workspace/pattern_list.h"
#include "core/workspace/workspace.h"

#include <set>

namespace tdlens {

struct Workspace::State {
  State(Input given, ProgressListener listener);

  /// Whether the records define a `Target` and a `RegisterClass`. Without them, a `Pattern` or an
  /// `Instruction` is some other project's.
  bool hasTarget();

  /// These build what they return if nothing has needed it yet.
  Backend &backend();
  PatternSet &patterns();
  PatternList patternList();
  /// Null if no pattern has that name. It lasts until another is asked for, or the text changes.
  const RecordedPattern *recorded(llvm::StringRef name);
  /// Null before the target is built.
  Backend *builtBackend() const { return rebuilt ? rebuilt.get() : settled.get(); }
  std::unique_ptr<Backend> makeBackend();
  std::vector<Diagnostic> backendDiagnostics();
  /// Drops those of the backend that only echo an error in the records, or the lack of a target
  /// that nobody asked for.
  std::vector<Diagnostic> withoutEchoes(std::vector<Diagnostic> all);
  Warnings &warnings();
  void addFindings(const Findings &findings, reply::PatternDetail &detail);
  void announce(reply::Phase phase, uint32_t done, uint32_t total) const;

  /// A `T` made from this state, such as an index. It is kept until the text changes.
  template <typename T> T &derived() {
    auto found = derivedValues.find(&derivedKey<T>);
    if (found == derivedValues.end())
      found = derivedValues.try_emplace(&derivedKey<T>, std::make_shared<T>(*this)).first;
    return *static_cast<T *>(found->second.get());
  }

  /// Goes back to the description alone. Nothing may be asked until the backend is extended.
  void retract();
  /// Reads the scratch file, if there is one, on top of that.
  void restoreScratch();
  /// Those that the description alone does not have.
  std::vector<reply::Diagnostic> addedDiagnostics();

  ProgressListener onProgress;
  const Input input;
  Description description;
  std::optional<std::string> scratchText;
  /// The description's own backend, with the scratch file's records on top if they allow that.
  std::unique_ptr<Backend> settled;
  /// The backend of the description and the scratch file together, if they do not.
  std::unique_ptr<Backend> rebuilt;
  /// For each of the two, once something has asked.
  std::unique_ptr<Warnings> settledWarnings;
  std::unique_ptr<Warnings> rebuiltWarnings;
  bool isChecked = false;
  bool isTargetDemanded = false;
  /// What the backend had to say before there was a scratch file.
  std::optional<std::set<std::pair<uint32_t, std::string>>> settledProblems;
  /// Unlike what is `derived`, these two outlast an edit of the scratch file.
  std::optional<std::vector<Diagnostic>> settledCombineProblems;
  PatternTexts search;
  std::unique_ptr<RecordedPattern> lastRecorded;
  /// Its address stands for the type.
  template <typename T> static constexpr char derivedKey = 0;
  llvm::DenseMap<const void *, std::shared_ptr<void>> derivedValues;
};

} // namespace tdlens
