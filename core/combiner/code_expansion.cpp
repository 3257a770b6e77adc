#include "core/combiner/code_expansion.h"

#include "core/combiner/limits.h"
#include "core/records/hints.h"

namespace tdlens::combiner {
namespace {

/// Moves a diagnostic from the whole code to a piece of it. It cannot if the code was computed.
bool narrowTo(const Annotator &problem, const Pattern &code, llvm::StringRef piece) {
  if (!problem.diagnostic)
    return false;
  Span &span = problem.diagnostic->span;
  size_t start = problem.catalog.sources().textOf(span).find(code.code);
  if (start == llvm::StringRef::npos)
    return false;
  span.begin += start + (piece.data() - code.code.data());
  span.end = span.begin + piece.size();
  return true;
}

void refuseName(Review &review, const Pattern &code, llvm::StringRef name,
                const Meanings &meanings) {
  Annotator fault = review.refuse(Code::UnknownCombineName, code.path,
                                  quoted("${" + name + "}") +
                                      " is not an operand, a pattern or match data that this code "
                                      "can see");
  if (!narrowTo(fault, code, name))
    return;
  llvm::SmallVector<llvm::StringRef> known(meanings.keys());
  llvm::sort(known);
  NearestName nearest(name);
  for (llvm::StringRef each : known)
    nearest.consider(each);
  nearest.suggest(*fault.diagnostic, fault.diagnostic->span);
}

} // namespace

std::string expandCode(Review &review, const Pattern &code, const Meanings &meanings) {
  auto warn = [&](llvm::StringRef piece, const char *message) {
    narrowTo(review.warn(Code::SuspiciousCode, code.path, message), code, piece);
  };
  std::string expanded;
  for (llvm::StringRef rest = code.code;
       !rest.empty() && expanded.size() <= limits::combineRuleWork;) {
    llvm::StringRef here = rest;
    if (rest.consume_front("${")) {
      if (!rest.contains('}'))
        warn(here.take_front(2), "this `${` has no closing `}`");
      auto [name, after] = rest.split('}');
      if (!meanings.contains(name))
        refuseName(review, code, name, meanings);
      expanded += meanings.lookup(name);
      rest = after;
      continue;
    }
    rest = rest.drop_front();
    if (here[0] == '\\') {
      // Any other backslash is lost.
      if (rest.consume_front("$") || rest.consume_front("\\"))
        expanded += here[1];
      continue;
    }
    if (here[0] == '$')
      warn(here.take_front(), "this `$` is passed on to C++; write `${name}`, or else `\\$`");
    expanded += here[0];
    if (here[0] == '\n')
      expanded += "    ";
  }
  return expanded;
}

} // namespace tdlens::combiner
