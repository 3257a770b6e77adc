#include "core/combiner/compiled_rule.h"

#include "core/combiner/emission.h"
#include "core/combiner/limits.h"
#include "core/combiner/rule_reader.h"

namespace tdlens::combiner {
namespace {

/// What every program of the rule starts with.
std::vector<Step> openingSteps(Review &review) {
  std::string features;
  for (Value listed :
       review.optional("Predicates") ? review.list("Predicates") : llvm::ArrayRef<Value>()) {
    if (!listed.asRecord())
      continue;
    RecordReader predicate(review.catalog(), *listed.asRecord());
    if (!predicate.string("CondString").empty())
      features += "_" + predicate.subject().name().str();
    review.fail(predicate.fault());
  }
  std::vector<Step> steps;
  if (!features.empty())
    steps.push_back({StepKind::CheckFeatures, {}, {"GIFBS" + features}});
  steps.push_back({StepKind::CheckEnabled, {}});
  return steps;
}

uint64_t sizeOf(const Shape &shape, const Program &program) {
  uint64_t size = shape.values.size();
  for (const Step &step : program.steps)
    size += 1 + step.arguments.size() + step.code.size();
  return size;
}

void emit(Context &context, Review &review, CompiledRule &compiled) {
  const Rule &rule = compiled.rule;
  std::vector<Step> opening = openingSteps(review);
  // As in `llvm-tblgen`, a name in C++ keeps the meaning that it has in the first permutation.
  Meanings meanings;
  for (uint32_t permutation = 0; permutation < rule.permutationCount; ++permutation) {
    const Shape &shape =
        compiled.shapes.emplace_back(findShape(review, rule, permutation, meanings));
    if (review.fault())
      return;
    Emission emission{review, context.valueTypes(), rule, shape, meanings};
    std::vector<Step> actions = writeActions(emission);
    for (const Opcode *opcode : shape.instructions.front().part.pattern->opcodes) {
      Program &program = compiled.programs.emplace_back(Program{permutation, opcode, opening});
      writeChecks(emission, *opcode, program.steps);
      llvm::append_range(program.steps, actions);
      compiled.work += sizeOf(shape, program);
      if (compiled.work > limits::combineRuleWork)
        review.refuse(Code::LimitReached, review.path(),
                      "the programs of " + quoted(*rule.record) + " are too long");
      if (review.fault())
        return;
    }
  }
}

} // namespace

CompiledRule compileRule(Context &context, const Record &record) {
  Review review(context.catalog(), record);
  CompiledRule compiled{readRule(context, review)};
  compiled.isParsed = !review.fault();
  if (compiled.isParsed)
    emit(context, review, compiled);
  compiled.fault = review.fault();
  compiled.warnings = review.warnings();
  if (compiled.fault) {
    compiled.shapes.clear();
    compiled.programs.clear();
  }
  return compiled;
}

} // namespace tdlens::combiner
