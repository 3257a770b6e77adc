#include "core/records/origins.h"

#include "core/records/description.h"
#include "tests/core/support/file_test.h"
#include "tests/core/support/inputs.h"

#include <gtest/gtest.h>

namespace tdlens::test {
namespace {

/// `Record field [2] op (1)`: a field, a list's element, a dag's operator, a dag's argument.
ValuePath parsePath(const RecordTable &records, llvm::StringRef text) {
  auto [name, steps] = text.split(' ');
  ValuePath path{records.findDef(name), {}};
  for (llvm::StringRef step : llvm::split(steps, ' ')) {
    uint32_t index = 0;
    if (!step.trim("[]()").getAsInteger(10, index))
      path.steps.push_back(step[0] == '[' ? PathStep::element(index)
                                          : PathStep::dagArgument(index));
    else
      path.steps.push_back(step == "op" ? PathStep::dagOperator()
                                        : PathStep::field(records.findName(step)));
  }
  return path;
}

/// Answers each line of the form `// trace: PATH`.
Outcome traceAll(const std::string &text) {
  Description description(inputOf(text));
  if (description.diagnostics().hasErrors())
    return {description.diagnostics().all().front().message, true};
  const SourceSet &sources = description.sources();
  std::string output;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.consume_front("// trace: "))
      continue;
    output += line.str() + ":";
    for (Span span : Origins(description.records()).trace(parsePath(description.records(), line)))
      output += " " + std::to_string(sources.fileOf(span).lineOf(span.begin)) + "«" +
                sources.textOf(span).str() + "»";
    output += "\n";
  }
  return {output, false};
}

const bool originFiles = registerFileTests("origins", traceAll);

/// Counts the records in a pattern whose trail ends at their very name, or at text that computes
/// them.
struct Census {
  Description &description;
  size_t exact = 0;
  std::vector<std::string> wrong;

  void visit(const ValuePath &path, Value value) {
    if (value.is(ValueKind::Dag)) {
      visit(path.then(PathStep::dagOperator()), value.dagOperator());
      for (auto [index, argument] : llvm::enumerate(value.dagArguments()))
        visit(path.then(PathStep::dagArgument(index)), argument);
    } else if (const Record *record = value.asRecord()) {
      Span last = Origins(description.records()).trace(path).back();
      llvm::StringRef text = description.sources().textOf(last);
      if (text.split(':').first.trim() == record->name() || last == record->span())
        ++exact;
      else if (!text.starts_with("!cast<") && !(record->isAnonymous() && text.contains('<')))
        wrong.push_back(path.record->name().str() + ": " + record->name().str() + " from " +
                        text.str());
    }
  }
};

class RealTarget : public testing::TestWithParam<std::string> {};

TEST_P(RealTarget, EachRecordInAPatternIsTracedToItsNameOrItsLookup) {
  Description description(targetInput(GetParam()));
  RecordTable &records = description.records();
  size_t recordCount = records.defs().size();
  Census census{description, 0, {}};
  std::vector<const Record *> patterns = records.defsOf(records.findClass("Pattern"));
  size_t stride = (patterns.size() / 1500) + 1;
  for (size_t index = 0; index < patterns.size(); index += stride) {
    Value source = records.findName("PatternToMatch");
    Value results = records.findName("ResultInstrs");
    const Record *pattern = patterns[index];
    census.visit({pattern, {PathStep::field(source)}}, pattern->field(source));
    census.visit({pattern, {PathStep::field(results), PathStep::element(0)}},
                 pattern->field(results)[0]);
  }
  EXPECT_GT(census.exact, 1000U);
  EXPECT_EQ(census.wrong.size(), 0U) << census.wrong.front();
  EXPECT_EQ(records.defs().size(), recordCount);
}

INSTANTIATE_TEST_SUITE_P(Origins, RealTarget,
                         testing::Values("AArch64", "AMDGPU", "NVPTX", "RISCV", "X86"),
                         [](const auto &info) { return info.param; });

} // namespace
} // namespace tdlens::test
