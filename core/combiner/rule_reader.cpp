#include "core/combiner/rule_reader.h"

#include "core/combiner/limits.h"
#include "core/combiner/operand_types.h"
#include "core/combiner/pattern_reader.h"
#include "core/combiner/rule_checks.h"

namespace tdlens::combiner {
namespace {

using Kind = Pattern::Kind;

class RuleReader {
public:
  RuleReader(Context &context, Review &review)
      : context_(context), review_(review), dialect_(review.catalog().dialect()) {
    rule_.record = &review.subject();
  }

  Rule run() {
    readDefs();
    readActions();
    indexNames(review_, rule_.match);
    indexNames(review_, rule_.apply);
    inferTypes(review_, rule_);
    findRoot();
    countPermutations();
    if (!review_.fault())
      findReplacements();
    if (!review_.fault())
      checkRule(review_, rule_);
    return std::move(rule_);
  }

private:
  void readDefs() {
    Value defs = review_.dag("Defs");
    if (!startsWith(defs, "defs")) {
      review_.refuse(Code::BadCombineRule, review_.path("Defs"),
                     "a rule starts with its `defs`, as in `(defs root:$dst)`");
      return;
    }
    for (auto [index, kind, label] :
         llvm::enumerate(defs.dagArguments(), defs.dagArgumentNames())) {
      ValuePath path = review_.path("Defs").then(PathStep::dagArgument(index));
      llvm::StringRef name = isNamed(label) ? label.string() : "";
      if (isDef(kind, "root") && rule_.rootPath.record) {
        review_.refuse(Code::BadCombineRoot, path, "a rule can have only one root")
            .note(rule_.rootPath, "this is the first");
      } else if (isDef(kind, "root")) {
        rule_.rootName = name;
        rule_.rootPath = path;
      } else if (kind.asRecord() && review_.catalog().isA(*kind.asRecord(), "GIDefMatchData")) {
        RecordReader data(review_.catalog(), *kind.asRecord());
        rule_.matchData.push_back({name, data.string("Type"), path});
        review_.fail(data.fault());
      } else {
        review_.refuse(Code::BadCombineRule, path,
                       "`defs` lists a `root` and any `GIDefMatchData`, not " + quoted(kind));
      }
    }
    if (rule_.rootName.empty())
      review_.refuse(Code::BadCombineRoot, review_.path("Defs"),
                     "`defs` must name the rule's root, as in `root:$dst`");
  }

  std::vector<Pattern> readAction(FieldName field, llvm::StringRef keyword) {
    return readPatterns(context_, review_, review_.path(field),
                        rule_.record->name() + "_" + keyword);
  }

  void readActions() {
    Value first = review_.dag(dialect_.firstAction);
    Value second = review_.dag(dialect_.secondAction);
    if (startsWith(first, "match") && startsWith(second, "apply")) {
      for (Pattern &pattern : readAction(dialect_.firstAction, "match"))
        add(rule_.match, std::move(pattern));
      for (Pattern &pattern : readAction(dialect_.secondAction, "apply"))
        add(rule_.apply, std::move(pattern));
    } else if (startsWith(first, "combine") && startsWith(second, "empty_action")) {
      for (Pattern &pattern : readAction(dialect_.firstAction, "combine")) {
        Block &block = pattern.is(Kind::Code) ? rule_.apply : rule_.match;
        add(block, std::move(pattern));
      }
      if (rule_.match.patterns.empty() || rule_.apply.patterns.empty())
        review_.refuse(Code::BadCombineRule,
                       review_.path(dialect_.firstAction).then(PathStep::dagOperator()),
                       "`combine` needs both a pattern to match and C++ code to apply");
    } else {
      bool blamesSecond = (startsWith(first, "match") || startsWith(first, "combine")) &&
                          !startsWith(second, "empty_action");
      review_.refuse(Code::BadCombineRule,
                     review_.path(blamesSecond ? dialect_.secondAction : dialect_.firstAction)
                         .then(PathStep::dagOperator()),
                     "a rule has a `match` and then an `apply`, or one `combine`");
    }
  }

  void add(Block &block, Pattern pattern) {
    bool isMatch = &block == &rule_.match;
    if (isMatch ? pattern.is(Kind::Replace) || pattern.is(Kind::Erase)
                : pattern.is(Kind::AnyOpcode) || pattern.is(Kind::Fragment))
      review_.refuse(Code::BadCombinePattern, pattern.headPath(),
                     quoted(pattern) + " can be used only in " + (isMatch ? "`apply`" : "`match`"));
    if (const Pattern *earlier = block.patternNamed(pattern.name))
      review_
          .refuse(Code::BadCombinePattern, pattern.headPath(),
                  "there are two patterns named " + quoted("$" + pattern.name))
          .note(earlier->headPath(), "this is the first");
    block.patterns.push_back(std::move(pattern));
  }

  /// The root's name is that of a pattern, or else of one of its results.
  void findRoot() {
    llvm::StringRef name = rule_.rootName;
    rule_.root = rule_.match.patternNamed(name);
    if (!rule_.root)
      rule_.root = rule_.match.definerOf(name);
    if (rule_.root || review_.fault())
      return;
    if (const Operand *input = rule_.match.names.lookup(name).operand)
      review_
          .refuse(Code::BadCombineRoot, rule_.rootPath,
                  "the root must be a matched pattern or its result, but " + quoted("$" + name) +
                      " is only an input")
          .note(input->path, "it is used here");
    else
      review_
          .refuse(Code::BadCombineRoot, rule_.rootPath,
                  "nothing that is matched is named " + quoted("$" + name))
          .suggest(name, {&rule_.match});
  }

  void findReplacements() {
    const Pattern &root = *rule_.root;
    if (rule_.appliesOnlyCode() || rule_.apply.firstOf(Kind::Erase) || root.is(Kind::Code) ||
        root.is(Kind::AnyOpcode))
      return;
    const Pattern *namesake = rule_.apply.patternNamed(rule_.rootName);
    llvm::ArrayRef<Operand> results = root.defs();
    if (results.empty()) {
      if (!namesake || namesake->is(Kind::Code))
        review_
            .refuse(Code::BadCombineRoot, applyPath(),
                    "an instruction in `apply` must be named " + quoted("$" + rule_.rootName) +
                        ", to take the place of a root that has no results")
            .note(root.headPath(), "this is the root");
      else
        rule_.replacements.push_back(namesake);
      return;
    }

    for (const Operand &result : root.fragment ? results.slice(*root.fragment->root, 1) : results) {
      const Pattern *definer = rule_.apply.definerOf(result.name);
      if (!definer)
        review_
            .refuse(Code::BadCombineRoot, result.path,
                    "the root is erased, so `apply` must define its result " + quoted(result))
            .note(applyPath(), "nothing here defines it");
      else if (!llvm::is_contained(rule_.replacements, definer))
        rule_.replacements.push_back(definer);
    }
    if (namesake && !llvm::is_contained(rule_.replacements, namesake))
      review_.refuse(Code::BadCombineRoot, namesake->headPath(),
                     "this pattern is named after the root, but defines none of its results");
  }

  ValuePath applyPath() const {
    return review_.path(dialect_.secondAction).then(PathStep::dagOperator());
  }

  /// The last fragment's alternative changes fastest.
  void countPermutations() {
    constexpr uint64_t countless = UINT32_MAX;
    uint64_t count = 1;
    for (Pattern &use : llvm::reverse(rule_.match.patterns)) {
      if (!use.fragment)
        continue;
      use.stride = std::max<uint64_t>(count, 1);
      count = std::min(count * use.fragment->alternatives.size(), countless);
    }
    rule_.permutationCount = std::clamp<uint64_t>(count, 1, limits::combinePermutations);

    int64_t most = review_.integer("MaxPermutations");
    bool isOverOwn = most > 0 && std::cmp_greater(count, most);
    if (!isOverOwn && count <= limits::combinePermutations)
      return;
    Annotator fault = review_.refuse(
        isOverOwn ? Code::TooManyPermutations : Code::LimitReached, review_.path(),
        quoted(*rule_.record) + " has " + (count == countless ? "at least " : "") +
            counted(count, "permutation") + ", but " +
            (isOverOwn ? "its `MaxPermutations` is " + std::to_string(most)
                       : "a rule may have at most " + std::to_string(limits::combinePermutations)));
    for (const Pattern &use : rule_.match.patterns)
      if (use.fragment && use.fragment->alternatives.size() > 1)
        fault.note(use.headPath(), quoted(use) + " has " +
                                       counted(use.fragment->alternatives.size(), "alternative"));
  }

  Context &context_;
  Review &review_;
  const Dialect &dialect_;
  Rule rule_;
};

} // namespace

Rule readRule(Context &context, Review &review) { return RuleReader(context, review).run(); }

} // namespace tdlens::combiner
