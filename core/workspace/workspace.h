// One loaded description, and the queries about its patterns. all_queries.h lists the others.
#pragma once

#include "core/source/input.h"
#include "core/workspace/replies.h"

#include "llvm/Support/raw_ostream.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tdlens {

using ProgressListener = std::function<void(const reply::Progress &)>;

/// Each stage runs when something first needs it: records, then the target, then patterns. A stage
/// works on whatever the ones before it understood, so call `diagnostics` before trusting a result.
class Workspace {
public:
  /// Reads the input and builds its records. The input's reader is kept for later includes.
  explicit Workspace(Input input, ProgressListener onProgress = {});
  ~Workspace();

  /// What the stages that have run so far have reported.
  std::vector<reply::Diagnostic> diagnostics();

  /// Runs the stages up to the target model, or up to typed patterns.
  void buildTarget();
  void buildPatterns();
  /// Runs all that the input has: patterns only if it defines a target and a register class. From
  /// then on `diagnostics` also has the warnings about what compiles but is wrong, which it looks
  /// for once. `pattern` and `setScratch` have their own warnings in any case.
  void check();

  /// As `llvm-tblgen --print-records`, or `--dump-json`.
  void printRecords(bool json, llvm::raw_ostream &out);
  /// Each distinct pattern as a `Src:` and a `Dst:` line, or an array of `PrintedPattern`.
  void printPatterns(bool json, llvm::raw_ostream &out);
  /// The number of distinct (Src, Dst) pairs.
  uint32_t countPatterns();
  std::vector<reply::InstructionFlags> instructionFlags();

  reply::Summary summary();
  /// Pages through the patterns that the search `query` finds, in the order of their
  /// definitions. If `mode` is not empty, only those that exist in that hardware mode are listed.
  reply::PatternPage listPatterns(const std::string &query, const std::string &mode,
                                  uint32_t offset, uint32_t limit);
  /// Where a pattern stands in that list.
  std::optional<uint32_t> patternPosition(const std::string &query, const std::string &mode,
                                          const std::string &name);
  /// The first patterns made by the innermost `def` or `defm` around a position.
  reply::PatternPage patternsAt(const std::string &file, uint32_t line, uint32_t column,
                                uint32_t limit);
  std::optional<reply::PatternDetail> pattern(const std::string &name);
  /// Why one result of a node has its types in a mode. `form` is a position in the pattern's
  /// `forms`, and `node` an id in that form.
  std::optional<reply::Reason> why(const std::string &name, uint32_t form, uint32_t node,
                                   uint32_t result, const std::string &mode);
  /// What ruled out a type that it lacks.
  std::optional<reply::Reason> whyNot(const std::string &name, uint32_t form, uint32_t node,
                                      uint32_t result, const std::string &mode,
                                      const std::string &type);
  std::optional<reply::Replay> replay(const std::string &name, uint32_t form);
  /// `kind` is a `StageKind` as it is spelled in replies.
  std::optional<reply::Stage> stage(const std::string &name, const std::string &kind);

  std::optional<std::string> fileText(const std::string &file);

  /// Replaces the scratch file, which is read after the description. Every other answer then
  /// includes what it defines.
  reply::ScratchResult setScratch(const std::string &text);

  /// Answers at once for a new text of one file, by redoing only the edited statement and one use
  /// of it. The answer is provisional, and the workspace is left as it was: to settle the edit,
  /// open a new one. `selected` names the pattern that is being looked at, or is empty.
  reply::Preview preview(const std::string &file, const std::string &text,
                         const std::string &selected);

  TDLENS_QUERIES(Workspace) {
    TDLENS_QUERY(diagnostics);
    TDLENS_QUERY(buildTarget);
    TDLENS_QUERY(buildPatterns);
    TDLENS_QUERY(check);
    TDLENS_QUERY(printRecords, json, onChunk);
    TDLENS_QUERY(printPatterns, json, onChunk);
    TDLENS_QUERY(countPatterns);
    TDLENS_QUERY(instructionFlags);
    TDLENS_QUERY(summary);
    TDLENS_QUERY(listPatterns, query, mode, offset, limit);
    TDLENS_QUERY(patternPosition, query, mode, name);
    TDLENS_QUERY(patternsAt, file, line, column, limit);
    TDLENS_QUERY(pattern, name);
    TDLENS_QUERY(why, name, form, node, result, mode);
    TDLENS_QUERY(whyNot, name, form, node, result, mode, type);
    TDLENS_QUERY(replay, name, form);
    TDLENS_QUERY(stage, name, kind);
    TDLENS_QUERY(fileText, file);
    TDLENS_QUERY(setScratch, text);
    TDLENS_QUERY(preview, file, text, selected);
  }

  struct State;

private:
  friend class QueryArea;
  std::unique_ptr<State> state_;
};

/// More queries on one subject, asked as in `TableQueries(workspace).valueTypeTable()`. An area
/// holds nothing of its own. JavaScript sees the methods of all areas on the workspace itself.
class QueryArea {
public:
  explicit QueryArea(Workspace &workspace) : state_(workspace.state_.get()) {}

protected:
  Workspace::State &state() const { return *state_; }

private:
  Workspace::State *state_;
};

} // namespace tdlens
