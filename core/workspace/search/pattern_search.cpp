#include "core/workspace/search/pattern_search.h"

#include "core/workspace/pattern_uses_of.h"
#include "core/workspace/search/quotations.h"
#include "core/workspace/search/shape_matcher.h"

#include <numeric>

namespace tdlens {
namespace {

/// Narrows all patterns down to those that one query asks for.
class Sieve {
public:
  Sieve(Workspace::State &state, llvm::StringRef text)
      : query(parseSearchQuery(text)), state_(state), set_(state.patterns()), text_(text),
        vocabulary_(set_.context(), query, text), found_(set_.patterns().size()) {
    std::iota(found_.begin(), found_.end(), 0);
  }

  PatternPositions run() {
    if (query.style != QueryStyle::Statement || !takeQuotation())
      applyTerms();
    for (const Filter &filter : query.filters)
      apply(filter);
    return std::move(found_);
  }

  SearchQuery query;

private:
  void applyTerms() {
    for (llvm::StringRef word : query.words)
      keepContaining(word);
    ShapeMatcher matcher(set_.context());
    for (const Shape &shape : query.shapes)
      keepShaped(matcher, shape);

    if (query.style != QueryStyle::Typed && (takeMention() || takePlace()))
      return;
    if (query.style != QueryStyle::Typed && query.shapes.empty())
      found_.clear();
    // The dags of a class or a multiclass are full of names that only it knows.
    bool hasFailed = found_.empty() || (query.problem && !query.problem->isUnfinished);
    if (hasFailed && query.style == QueryStyle::Typed && text_.contains('$'))
      takeQuotation();
  }

  void keepContaining(llvm::StringRef word) {
    const FoldedLines &lines = state_.search.lines(set_);
    std::string folded = word.lower();
    llvm::erase_if(found_, [&](uint32_t position) { return !lines.contains(position, folded); });
  }

  void keepShaped(ShapeMatcher &matcher, const Shape &shape) {
    ResolvedShape resolved = resolveShape(set_.context(), vocabulary_, shape);
    keepIf([&](const WrittenPattern &pattern) {
      return shape.isRoot ? matcher.isSourceOf(resolved, pattern)
                          : matcher.isAnywhereIn(resolved, pattern);
    });
    if (matcher.isExhausted())
      query.report({shape.text, "this shape takes too long to look for, so the list is cut short"});
  }

  /// Pasted text that is understood as a whole has no mistake, whatever is in its parts.
  bool take(PatternPositions positions) {
    if (positions.empty())
      return false;
    found_ = std::move(positions);
    query.problem.reset();
    return true;
  }

  bool takeQuotation() { return take(patternsQuoted(state_, query.quotation)); }

  /// If the dags are another pattern's, the name is from a build that numbers records differently.
  bool takeMention() {
    for (llvm::StringRef name : query.mentions)
      if (const Record *record = state_.description.records().findDef(name);
          record && set_.find(*record))
        if (auto position = static_cast<uint32_t>(set_.positionOf(record->index()));
            found_.empty() || query.problem || llvm::binary_search(found_, position))
          return take({position});
    return false;
  }

  bool takePlace() {
    return query.place && (query.shapes.empty() || found_.empty() || query.problem) &&
           take(madeIn(*query.place).value_or(PatternPositions()));
  }

  void apply(const Filter &filter) {
    if (filter.value.empty() && !filter.key.empty())
      return query.report({filter.key, quoted(filter.key) + " needs a name", "",
                           filter.key.end() == text_.rtrim().end()});
    switch (filter.kind) {
    case FilterKind::Type:
      return keepOfType(vocabulary_.valueType(filter.value));
    case FilterKind::Instruction:
      if (const Record *record = vocabulary_.instruction(filter.value))
        keepAmong(patternsProducing(*record));
      return;
    case FilterKind::Predicate:
      if (const Record *record = vocabulary_.predicate(filter.value))
        keepIf([&](const WrittenPattern &pattern) {
          return pattern.predicates.is(ValueKind::List) &&
                 llvm::is_contained(pattern.predicates.elements(), record->value());
        });
      return;
    case FilterKind::Mode:
      found_ = state_.patternList().inMode(found_, vocabulary_.mode(filter.value));
      return;
    case FilterKind::File:
      if (std::optional<PatternPositions> made = madeIn(filter))
        keepAmong(*made);
      return;
    }
  }

  PatternPositions patternsProducing(const Record &record) {
    const Instructions &instructions = set_.context().instructions;
    // With no register class, instructions are not even read.
    if (instructions.all().empty())
      return {};
    return patternUsesOf(state_).producing(instructions.of(record));
  }

  /// `type:i32 mode:RV64` asks for the type in that mode.
  void keepOfType(const ModalType &type) {
    if (type.empty())
      return;
    const HardwareModes &modes = set_.context().target.modes();
    ModeMask named = 0;
    for (const Filter &filter : query.filters)
      for (Mode mode = 0; mode < modes.size() && filter.kind == FilterKind::Mode; ++mode)
        named |= modes.name(mode).equals_insensitive(filter.value) ? maskOf(mode) : 0;

    llvm::SmallDenseMap<ValueTypeId, ModeMask> modesOfType;
    for (Mode mode = 0; mode < modes.size(); ++mode)
      if (std::optional<ValueTypeId> id = typeIn(type, mode))
        modesOfType[*id] |= maskOf(mode) & (named == 0 ? modes.all() : named);
    PatternPositions users;
    for (auto [id, mask] : modesOfType) {
      size_t before = users.size();
      llvm::append_range(users, patternUsesOf(state_).ofType(id, mask));
      std::inplace_merge(users.begin(), users.begin() + before, users.end());
    }
    keepAmong(users);
  }

  /// Nothing if there is no such file.
  std::optional<PatternPositions> madeIn(const Filter &filter) {
    std::vector<Span> spans;
    for (const SourceFile *file : vocabulary_.files(filter.value))
      spans.push_back(filter.line == 0 ? file->span()
                                       : Span{file->offsetOf({filter.line, 1}),
                                              file->offsetOf({filter.line, UINT32_MAX})});
    if (spans.empty())
      return std::nullopt;
    return state_.patternList().madeIn(spans);
  }

  void keepIf(llvm::function_ref<bool(const WrittenPattern &)> holds) {
    llvm::erase_if(found_, [&](uint32_t position) { return !holds(*set_.patterns()[position]); });
  }
  void keepAmong(const PatternPositions &others) {
    llvm::erase_if(found_,
                   [&](uint32_t position) { return !llvm::binary_search(others, position); });
  }

  Workspace::State &state_;
  PatternSet &set_;
  llvm::StringRef text_;
  Vocabulary vocabulary_;
  PatternPositions found_;
};

} // namespace

const PatternPositions &PatternSearch::find(llvm::StringRef query) {
  if (text_ == query)
    return found_;
  text_ = query.str();
  Sieve sieve(state_, *text_);
  found_ = sieve.run();
  problem_ = sieve.query.problem;
  // `typ` is no word of any pattern, but is on its way to being `type:`.
  if (llvm::StringRef last = sieve.query.unfinished; found_.empty() && !last.empty()) {
    found_ = Sieve(state_, text().drop_back(last.size())).run();
    if (!found_.empty() && (!problem_ || (problem_->isUnfinished && problem_->where != last)))
      problem_ = {last, "nothing has " + quoted(last) + " there", "", true};
  }
  return found_;
}

} // namespace tdlens
