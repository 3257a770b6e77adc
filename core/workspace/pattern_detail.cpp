#include "core/workspace/pattern_detail.h"

#include "core/explain/cast_fixes.h"
#include "core/patterns/pattern_copies.h"
#include "core/workspace/pattern_list.h"
#include "core/workspace/places.h"
#include "core/workspace/records/expansions.h"
#include "core/workspace/tree_writer.h"
#include "core/workspace/type_writer.h"

#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

class DetailWriter {
public:
  explicit DetailWriter(const RecordedPattern &recorded)
      : recorded_(recorded), catalog_(recorded.context().catalog), context_(recorded.context()),
        sources_(catalog_.sources()), trees_(recorded) {}

  reply::PatternForm describe(const Form &form) {
    reply::PatternForm described;
    auto [source, result] = trees_.describe(*form.source, recorded_.result(), form.modes);
    described.source = std::move(source);
    described.result = std::move(result);
    appendPlain(*form.source, described.text);
    described.variant = form.isVariant;
    Mode mode = form.copies == 0 ? defaultMode : llvm::countr_zero(form.copies);
    described.complexity = complexityOf(context_, {&recorded_.pattern(), &form, mode});
    described.modes = namesOfModes(context_.target.modes(), form.modes);
    return described;
  }

  std::vector<reply::Predicate> predicatesOf(const WrittenPattern &pattern) const {
    std::vector<reply::Predicate> predicates;
    if (!pattern.predicates.is(ValueKind::List))
      return predicates;
    for (Value element : pattern.predicates.elements()) {
      if (const Record *record = element.asRecord()) {
        Value condition = RecordReader(catalog_, *record).optional(context_.fields.condition);
        predicates.push_back({record->name().str(),
                              condition.is(ValueKind::String) ? condition.string().str() : "",
                              placeOf(sources_, record->span())});
      }
    }
    return predicates;
  }

private:
  const RecordedPattern &recorded_;
  Catalog &catalog_;
  const PatternContext &context_;
  const SourceSet &sources_;
  TreeWriter trees_;
};

} // namespace

reply::PatternDetail describePattern(Backend &backend, const RecordedPattern &recorded) {
  const SourceSet &sources = backend.catalog().sources();
  const WrittenPattern &pattern = recorded.pattern();
  PatternSet &set = backend.patterns();
  DetailWriter writer(recorded);
  reply::PatternDetail detail;
  detail.row = PatternList(backend, sources).row(pattern);
  detail.predicates = writer.predicatesOf(pattern);
  detail.expansions = describeExpansions(sources, *pattern.record);

  for (const Form *form : recorded.forms().take_front(mostTreesListed))
    detail.forms.push_back(writer.describe(*form));
  for (Diagnostic diagnostic : recorded.recorder().diagnostics) {
    if (diagnostic.code == Code::AmbiguousType)
      diagnostic.fixes = findCastFixes(set, pattern);
    detail.diagnostics.push_back(replyFor(sources, diagnostic));
  }
  for (const InstructionFlags::Problem &problem : set.flags().problems())
    if (problem.record == pattern.record)
      detail.diagnostics.push_back(replyFor(sources, problem.diagnostic));
  return detail;
}

} // namespace tdlens
