#include "core/source/diagnostics.h"

#include "core/source/limits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens {
namespace {

struct CodeInfo {
  llvm::StringLiteral spelling;
  Severity severity;
};

constexpr CodeInfo codes[] = {
#define TDLENS_DIAGNOSTIC(Name, text, severity) {text, Severity::severity},
#include "core/source/diagnostic_codes.def"
#undef TDLENS_DIAGNOSTIC
};

bool isError(const Diagnostic &diagnostic) {
  return severityOf(diagnostic.code) == Severity::Error;
}

} // namespace

llvm::StringRef spelling(Code code) { return codes[static_cast<size_t>(code)].spelling; }
Severity severityOf(Code code) { return codes[static_cast<size_t>(code)].severity; }

Diagnostic &Diagnostic::note(Span noteSpan, std::string noteMessage) {
  Note &added = notes.emplace_back();
  added.span = noteSpan;
  added.message = std::move(noteMessage);
  return *this;
}

Diagnostic &Diagnostics::report(Code code, Span span, std::string message) {
  if (full())
    return dropped_ = {};
  if (severityOf(code) != Severity::Error) {
    remarkBytes_ += message.size();
    if (list_.size() >= limits::remarkCount || remarkBytes_ > limits::remarkBytes) {
      if (std::exchange(hasLeftOutRemarks_, true))
        return dropped_ = {};
      code = Code::LimitReached;
      message = "there are too many warnings and messages; the rest are left out";
    }
  }
  if (severityOf(code) == Severity::Error && ++errorCount_ > limits::errorCount) {
    list_.push_back(
        {Code::LimitReached,
         span,
         llvm::formatv("more than {0} errors; the rest are left out", limits::errorCount),
         {}});
    return dropped_ = {};
  }
  return list_.emplace_back(Diagnostic{code, span, std::move(message), {}});
}

bool Diagnostics::full() const { return errorCount_ > limits::errorCount; }

void Diagnostics::truncate(size_t count) {
  list_.resize(count);
  errorCount_ = llvm::count_if(list_, isError);
  remarkBytes_ = 0;
  hasLeftOutRemarks_ = false;
}

} // namespace tdlens
