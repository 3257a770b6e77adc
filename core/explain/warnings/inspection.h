// The search of one sound pattern for what compiles but is wrong.
//
// A check looks at the trees that were kept in bulk, which is quick. Only when it has something to
// say does it ask for the recorded ones, whose nodes know their text.
#pragma once

#include "core/patterns/pattern_set.h"

namespace tdlens {

struct Findings {
  std::vector<Diagnostic> warnings;
  /// What is true, but too often meant or harmless to be a warning.
  std::vector<std::string> remarks;

  void warn(const Record &record, Diagnostic diagnostic) {
    noteInstance(diagnostic, record);
    warnings.push_back(std::move(diagnostic));
  }
};

class Inspection {
public:
  Inspection(PatternSet &set, const WrittenPattern &pattern, Findings &findings)
      : set(set), context(set.context()), catalog(context.catalog), pattern(pattern),
        findings_(findings) {}

  const CompiledPattern &recorded() {
    if (!recording_)
      recording_ = set.record(pattern);
    return recording_->compiled;
  }
  /// The recorded twin of one of the pattern's forms.
  const Node &recordedSource(const Form &form) {
    return *recorded().forms[&form - pattern.forms.data()].source;
  }

  void warn(Diagnostic diagnostic) { findings_.warn(*pattern.record, std::move(diagnostic)); }
  void remark(std::string text) { findings_.remarks.push_back(std::move(text)); }

  PatternSet &set;
  PatternContext &context;
  Catalog &catalog;
  const WrittenPattern &pattern;

private:
  Findings &findings_;
  std::unique_ptr<Recording> recording_;
};

/// A pattern none of whose forms reaches the selector.
void checkDropped(Inspection &inspection);
/// `imm` where an intrinsic's operand is a target constant, and the reverse.
void checkImmediateArguments(Inspection &inspection);
/// A predicate among the operands of a complex pattern, where nothing is matched.
void checkComplexOperands(Inspection &inspection);
/// An inner instruction that is given a type which the pattern is not about.
void checkArbitraryTypes(Inspection &inspection);

} // namespace tdlens
