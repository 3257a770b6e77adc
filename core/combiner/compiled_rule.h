// All that is worked out about one rule. A rule takes microseconds, so none of it is kept.
#pragma once

#include "core/combiner/context.h"
#include "core/combiner/shape.h"
#include "core/combiner/step.h"

namespace tdlens::combiner {

/// The steps that a match table takes on its way to a rule, and to carry it out.
struct Program {
  uint32_t permutation = 0;
  /// The root's. `wip_match_opcode` makes a program for each that it lists.
  const Opcode *opcode = nullptr;
  /// The argument of `CheckEnabled` depends on the combiner, and is left out.
  std::vector<Step> steps;
};

struct CompiledRule {
  Rule rule;
  /// One for each permutation. A broken rule has no shapes and no programs.
  std::vector<Shape> shapes = {};
  std::vector<Program> programs = {};
  Fault fault = nullptr;
  /// Whether `-gicombiner-stop-after-parse` accepts it. Some faults come to light only later.
  bool isParsed = false;
  std::vector<Fault> warnings = {};
  /// Towards `limits::combineWork`.
  uint64_t work = 0;
};

CompiledRule compileRule(Context &context, const Record &record);

} // namespace tdlens::combiner
