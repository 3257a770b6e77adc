#pragma once

#include "core/source/span.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tdlens {

enum class Severity : uint8_t { Error, Warning, Note };

enum class Code : uint8_t {
#define TDLENS_DIAGNOSTIC(Name, text, severity) Name,
#include "core/source/diagnostic_codes.def"
#undef TDLENS_DIAGNOSTIC
};

llvm::StringRef spelling(Code code);
Severity severityOf(Code code);

struct Note {
  Span span;
  std::string message;
};

/// An edit that mends a problem.
struct Fix {
  std::string title;
  Span span;
  std::string replacement;
};

struct Diagnostic {
  Code code;
  Span span;
  std::string message;
  std::vector<Note> notes;
  std::vector<Fix> fixes = {};
  /// The index of the record that it arose in, and notes on what made that record, innermost first.
  std::optional<uint32_t> record = {};
  std::vector<Note> instance = {};

  Diagnostic &note(Span noteSpan, std::string noteMessage);
};

class Diagnostics {
public:
  /// The result is for adding notes, and lasts until the next report.
  Diagnostic &report(Code code, Span span, std::string message);

  llvm::ArrayRef<Diagnostic> all() const { return list_; }
  /// For adding what is learnt only later.
  Diagnostic &at(size_t index) { return list_[index]; }
  bool hasErrors() const { return errorCount_ != 0; }
  /// Whether so much has been reported that further reports are dropped.
  bool full() const;
  /// Forgets all but the first `count`.
  void truncate(size_t count);

private:
  std::vector<Diagnostic> list_;
  Diagnostic dropped_{};
  uint32_t errorCount_ = 0;
  uint64_t remarkBytes_ = 0;
  bool hasLeftOutRemarks_ = false;
};

} // namespace tdlens
