// Seeded random patterns, most of which have a type conflict.
#include "core/explain/recorded_pattern.h"
#include "core/patterns/backend.h"
#include "core/patterns/constraint_words.h"
#include "core/records/description.h"
#include "tests/core/patterns_support/toy.h"

#include "llvm/Support/FormatVariadic.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <set>

namespace tdlens::test {
namespace {

class PatternGenerator {
public:
  explicit PatternGenerator(uint32_t seed) : random_(seed) {}

  std::string pattern() {
    names_.clear();
    std::string source = operation(2);
    std::string result = "(ANY1 R0)";
    for (const std::string &name : names_)
      result = llvm::formatv("({0} {1}, {2})", pick({"ANY2", "ANY2", "ANY2", "TWO"}), result, name)
                   .str();
    return "def : Pat<" + source + ", " + result + ">;\n";
  }

private:
  bool oneIn(uint32_t count) { return random_() % count == 0; }
  std::string pick(std::initializer_list<const char *> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  std::string type() {
    return pick({"i32", "i64", "i16", "f32", "f64", "v4i32", "v2i32", "v4f32"});
  }

  std::string operation(int depth) {
    if (oneIn(2))
      return "(" +
             pick({"abs", "sext", "trunc", "fpextend", "fneg", "sint_to_fp", "scalar_to_vector",
                   "load", "not"}) +
             " " + operand(depth) + ")";
    std::string head = pick({"sub", "shl", "fsub", "extractelt", "concat_vectors", "seteq"});
    std::string first = operand(depth);
    return "(" + head + " " + first + ", " + operand(depth) + ")";
  }

  std::string operand(int depth) {
    if (depth == 0 || oneIn(3))
      return leaf();
    std::string text = operation(depth - 1);
    return oneIn(4) ? "(" + type() + " " + text + ")" : text;
  }

  std::string leaf() {
    if (oneIn(6))
      return "1";
    names_.push_back("$n" + std::to_string(names_.size()));
    return (oneIn(3) ? type() : pick({"GPR", "WIDE", "FPR", "VEC"})) + ":" + names_.back();
  }

  std::mt19937 random_;
  std::vector<std::string> names_;
};

bool clashes(Derivation &derivation, const Derivation::Subset &subset) {
  std::optional<TypeSet> types = derivation.replay(subset);
  return types && types->isImpossible();
}

/// Solves constraints with no regard to the recorded order, or to the recorded types.
class FreshSolver {
public:
  /// Each constraint is here once, however often and in whichever direction it acted.
  FreshSolver(PatternContext &context, const Derivation &derivation,
              const Derivation::Subset &subset)
      : context_(context) {
    std::set<std::tuple<int, uint32_t, std::set<const Event *>>> seen;
    for (auto [narrowing, isKept] : llvm::zip(derivation.all(), subset)) {
      const Cause &cause = narrowing.cause();
      std::set<const Event *> nodes{writtenAt(narrowing.holder)};
      if (!narrowing.isLegalStart)
        nodes.insert({writtenAt(narrowing.event->related),
                      writtenAt(cause.owner ? cause.owner->history : nullptr)});
      int kind = narrowing.isLegalStart ? -1 : static_cast<int>(cause.kind);
      // A node can have several casts.
      uint32_t index = cause.kind == Cause::Kind::Cast ? narrowing.event->time : cause.index;
      if (isKept && seen.insert({kind, index, nodes}).second)
        constraints_.push_back(narrowing);
    }
  }

  size_t size() const { return constraints_.size(); }

  bool clashesWithout(size_t omitted) {
    types_.clear();
    for (size_t sweep = 0; sweep <= size(); ++sweep)
      for (auto [index, constraint] : llvm::enumerate(constraints_))
        if (index != omitted)
          apply(constraint);
    return llvm::any_of(types_, [](const auto &entry) { return entry.second.isImpossible(); });
  }

private:
  static const Event *writtenAt(const Event *history) {
    while (history && history->kind != Event::Kind::Written)
      history = history->earlier;
    return history;
  }

  TypeSet &typesOf(const Event *history) {
    TypeList all;
    for (auto [id, type] : llvm::enumerate(context_.target.valueTypes().all()))
      if (type.isOrdinary)
        all.push_back(id);
    return types_.try_emplace(writtenAt(history), context_.typeSets.uniform(all)).first->second;
  }

  void apply(const Narrowing &narrowing) {
    TypeRules &rules = context_.rules;
    const Cause &cause = narrowing.cause();
    TypeRule rule = ruleOf(cause);
    TypeSet &own = typesOf(narrowing.holder);
    if (narrowing.isLegalStart) {
      own = rules.agree(own, rules.legal());
    } else if (!cause.other.node) {
      own = rules.apply(rule, own, cause.given).first;
    } else if (TypeSet &other = typesOf(narrowing.event->related); rule == TypeRule::Agree) {
      other = own = rules.agree(own, other);
    } else {
      TypeSet &first = cause.part == 0 ? own : other;
      TypeSet &second = cause.part == 0 ? other : own;
      TypeRules::Outcome outcome = rules.apply(rule, first, second);
      first = outcome.isIncomparable ? context_.typeSets.uniform({}) : outcome.first;
      second = outcome.second;
    }
  }

  PatternContext &context_;
  std::vector<Narrowing> constraints_;
  std::map<const Event *, TypeSet> types_;
};

TEST(Conflicts, TheReportedConstraintsClashAndNoneCanBeLeftOut) {
  PatternGenerator generator(1);
  std::string text = includeToy;
  for (int count = 0; count < 600; ++count)
    text += generator.pattern();
  Description description(toyInput(text));
  ASSERT_FALSE(description.diagnostics().hasErrors());
  Backend backend(description.records(), description.sources(), {});
  PatternSet &set = backend.patterns();

  size_t conflicts = 0;
  size_t shortened = 0;
  size_t solvedAfresh = 0;
  for (const WrittenPattern *pattern : set.patterns()) {
    RecordedPattern recorded(set, *pattern);
    const Node *blamed = recorded.recorder().blamed;
    if (!recorded.error() || recorded.error()->code != Code::TypeConflict || !blamed)
      continue;
    SCOPED_TRACE(description.sources().textOf(pattern->record->statement()->span).str());
    auto isImpossible = [](TypeSet types) { return types.isImpossible(); };
    Derivation derivation(set.context(), blamed->history, 0, set.context().target.modes().all());
    Derivation::Subset subset = derivation.reduce(isImpossible);
    ++conflicts;
    shortened += llvm::is_contained(subset, false) ? 1 : 0;

    EXPECT_TRUE(clashes(derivation, subset));
    for (size_t index = 0; index < subset.size(); ++index) {
      Derivation::Subset fewer = subset;
      fewer[index] = false;
      EXPECT_EQ(clashes(derivation, fewer), fewer == subset);
    }

    // Only without fragments is each node one piece of text. A comparison of sizes guesses between
    // integers and floats, so it can clash more for knowing less.
    if (llvm::none_of(derivation.all(), [](const Narrowing &each) {
          return each.use || each.cause().kind == Cause::Kind::FragmentUse ||
                 ruleOf(each.cause()) == TypeRule::Smaller;
        })) {
      ++solvedAfresh;
      FreshSolver solver(set.context(), derivation, subset);
      for (size_t omitted = 0; omitted <= solver.size(); ++omitted)
        EXPECT_EQ(solver.clashesWithout(omitted), omitted == solver.size());
    }

    // The notes state those constraints, and none of the others.
    ConstraintWords words(set.context(), std::nullopt, {blamed->history->slot.node, 0});
    std::set<std::string> needed;
    for (const Narrowing &narrowing : derivation.chainTo(isImpossible))
      needed.insert(words.demandOf(narrowing));
    std::set<std::string> stated;
    for (const Narrowing &narrowing : derivation.all())
      for (const Note &note : recorded.error()->notes)
        if (note.message == words.demandOf(narrowing))
          stated.insert(note.message);
    EXPECT_EQ(stated, needed);
  }
  EXPECT_GT(conflicts, 300U);
  EXPECT_GT(shortened, 100U);
  EXPECT_GT(solvedAfresh, 100U);
}

} // namespace
} // namespace tdlens::test
