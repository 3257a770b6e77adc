// The methods of `SearchQueries` that rank a form among those with the same root.
#include "core/patterns/complexity.h"
#include "core/patterns/selection_order.h"
#include "core/workspace/search/queries.h"
#include "core/workspace/state.h"

#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

/// The ranking that was last asked for, which serves for its pages and for its other patterns.
class LastRanking {
public:
  explicit LastRanking(Workspace::State &state) : set_(state.patterns()) {}

  const std::vector<Rank> &of(llvm::ArrayRef<const Record *> roots, Mode mode) {
    if (roots != llvm::ArrayRef(roots_) || mode != mode_) {
      roots_.assign(roots.begin(), roots.end());
      mode_ = mode;
      ranks_ = rankByRoot(set_, roots, mode);
    }
    return ranks_;
  }

private:
  const PatternSet &set_;
  std::vector<const Record *> roots_;
  Mode mode_ = defaultMode;
  std::vector<Rank> ranks_;
};

/// Callers know a form by its position among those that no other pattern covers.
std::vector<const Form *> listedForms(const PatternSet &set, const WrittenPattern &pattern) {
  std::vector<const Form *> forms;
  for (const Form &form : pattern.forms)
    if (!set.shadows().coverOf(form))
      forms.push_back(&form);
  return forms;
}

struct Contest {
  Rank own;
  Mode mode;
  llvm::SmallVector<const Record *, 2> roots;
  std::vector<const Rank *> rivals = {};
};

std::optional<Contest> findContest(Workspace::State &state, llvm::StringRef name, uint32_t index,
                                   llvm::StringRef modeName, bool sameType) {
  const PatternSet &set = state.patterns();
  const PatternContext &context = set.context();
  const Record *record = state.description.records().findDef(name);
  const WrittenPattern *pattern = record ? set.find(*record) : nullptr;
  if (!pattern)
    return std::nullopt;
  std::vector<const Form *> forms = listedForms(set, *pattern);
  if (index >= forms.size() || !set.isSelected(*forms[index]))
    return std::nullopt;

  const Form &form = *forms[index];
  Mode mode = llvm::countr_zero(form.modes);
  for (Mode each = 0; each < context.target.modes().size(); ++each)
    if ((form.modes & maskOf(each)) != 0 && context.target.modes().name(each) == modeName)
      mode = each;
  PatternCopy copy = copyIn(mode, *pattern, form);
  Contest contest{Rank(context, copy), mode, rootsOf(context, copy)};
  for (const Rank &rank : state.derived<LastRanking>().of(contest.roots, mode))
    if (!sameType || rank.type == contest.own.type)
      contest.rivals.push_back(&rank);
  return contest;
}

reply::Rival describe(const PatternSet &set, const Rank &rank, const Rank &own) {
  const PatternContext &context = set.context();
  auto [pattern, form, mode] = rank.copy;
  std::vector<const Form *> forms = listedForms(set, *pattern);
  reply::Rival rival;
  rival.name = pattern->record->name();
  rival.form = llvm::find(forms, form) - forms.begin();
  appendPlain(*form->source, rival.source);
  appendPlain(*pattern->result, rival.result);
  appendTyped(context.typeSets, *form->source, mode, rival.printed.source);
  appendTyped(context.typeSets, *pattern->result, mode, rival.printed.result);
  rival.printed.complexity = rank.complexity;
  rival.type = context.target.valueTypes()[rank.type].name;
  rival.cost = rank.cost;
  rival.codeSize = rank.codeSize;
  if (pattern->predicates.is(ValueKind::List))
    for (Value predicate : pattern->predicates.elements())
      if (const Record *record = predicate.asRecord())
        rival.predicates.push_back(record->name().str());
  if (form != own.copy.form)
    rival.reason = describeOrder(rank, own);
  return rival;
}

std::vector<reply::ComplexityTerm> termsOf(const PatternContext &context, PatternCopy copy) {
  std::vector<reply::ComplexityTerm> terms;
  auto add = [&](ComplexityPart part, llvm::StringRef noun) {
    if (part.count != 0)
      terms.push_back({counted(part.count, noun), static_cast<int32_t>(part.points)});
  };
  ComplexityParts parts = complexityPartsOf(context, copy);
  add(parts.nodes, "node");
  add(parts.constants, "constant");
  add(parts.predicates, "node predicate");
  add(parts.complexPatterns, "complex pattern");
  if (int32_t added = copy.pattern->addedComplexity; added != 0)
    terms.push_back({"`AddedComplexity`", added});
  return terms;
}

} // namespace

std::optional<reply::PatternRank> SearchQueries::patternRank(const std::string &name, uint32_t form,
                                                             const std::string &mode,
                                                             bool sameType) {
  std::optional<Contest> contest = findContest(state(), name, form, mode, sameType);
  if (!contest)
    return std::nullopt;
  const PatternSet &set = state().patterns();
  const Rank &own = contest->own;
  reply::PatternRank rank;
  rank.own = describe(set, own, own);
  for (const Record *root : contest->roots)
    rank.roots.push_back(root->name().str());
  rank.mode = set.context().target.modes().name(contest->mode);
  rank.position =
      llvm::partition_point(contest->rivals, [&](const Rank *rival) { return *rival < own; }) -
      contest->rivals.begin();
  rank.total = contest->rivals.size();
  rank.terms = termsOf(set.context(), own.copy);
  return rank;
}

std::vector<reply::Rival> SearchQueries::listRivals(const std::string &name, uint32_t form,
                                                    const std::string &mode, bool sameType,
                                                    uint32_t offset, uint32_t limit) {
  std::vector<reply::Rival> rows;
  if (std::optional<Contest> contest = findContest(state(), name, form, mode, sameType))
    for (size_t place = offset; place < contest->rivals.size() && rows.size() < limit; ++place)
      rows.push_back(describe(state().patterns(), *contest->rivals[place], contest->own));
  return rows;
}

} // namespace tdlens
