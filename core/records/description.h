#pragma once

#include "core/records/record_table.h"
#include "core/source/source_set.h"
#include "core/syntax/preprocessor.h"
#include "core/syntax/tree.h"

#include <functional>
#include <optional>

namespace tdlens {

/// An input, read as far as records, with the text and the syntax that they came from.
class Description {
public:
  /// `onProgress` hears the number of records now and then.
  explicit Description(Input input, std::function<void(uint32_t)> onProgress = {});

  /// Destroys all that has been added since the input was read.
  void revert();
  /// Reverts, and reads a file as if it stood at the end of the input. The result equals reading
  /// both afresh, but costs only the new text.
  void setAppendix(std::string path, std::string text);

  /// Reverts, lays a new text of one file over the records as `overlay` describes, and returns what
  /// that does.
  const Record *layOver(const SourceFile &file, std::string text, const Record *selected,
                        llvm::function_ref<bool(const Record &)> isShowable);

  /// How much came from the input itself: these come first, and never change.
  uint32_t settledDefCount() const { return settled_.defs; }
  uint32_t settledDiagnosticCount() const { return settled_.diagnostics; }

  /// Only those of this stage.
  const Diagnostics &diagnostics() const { return diagnostics_; }
  const SourceSet &sources() const { return sources_; }
  RecordTable &records() { return records_; }
  /// The top-level ones, of the input and the appendix.
  llvm::ArrayRef<const syntax::Statement *> statements() const { return statements_; }
  llvm::ArrayRef<syntax::Include> includes() const { return includes_; }

private:
  bool parsesCleanly(const SourceFile &file, syntax::Macros macros);
  void read(const SourceFile &file, syntax::Macros &macros, syntax::Tree &tree);

  Diagnostics diagnostics_;
  SourceSet sources_;
  syntax::Macros macros_;
  syntax::Tree tree_;
  std::optional<syntax::Tree> addedTree_;
  std::vector<const syntax::Statement *> statements_;
  std::vector<syntax::Include> includes_;

  RecordTable records_;
  std::function<void(uint32_t)> onProgress_;
  struct {
    uint32_t defs = 0;
    uint32_t diagnostics = 0;
    uint32_t files = 0;
    uint32_t statements = 0;
    uint32_t includes = 0;
  } settled_;
};

} // namespace tdlens
