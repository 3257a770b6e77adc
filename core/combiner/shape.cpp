#include "core/combiner/shape.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tdlens::combiner {
namespace {

using Kind = Pattern::Kind;

std::string spell(uint32_t instruction) { return "State.MIs[" + std::to_string(instruction) + "]"; }

std::string spell(Location location) {
  std::string index = std::to_string(location.operand);
  return location.isPack
             ? "getRemainingOperands(*" + spell(location.instruction) + ", " + index + ")"
             : spell(location.instruction) + "->getOperand(" + index + ")";
}

class ShapeFinder {
public:
  ShapeFinder(Review &review, const Rule &rule, uint32_t permutation, Meanings &meanings)
      : review_(review), rule_(rule), permutation_(permutation),
        ruleScope_{rule.match, nullptr, meanings} {}

  Shape run() {
    const Pattern &root = *rule_.root;
    ruleScope_.meanings.try_emplace(root.name, spell(0));
    if (root.is(Kind::Code) || (root.fragment && !root.fragment->root))
      review_
          .refuse(Code::BadCombineRoot, root.headPath(),
                  quoted(root) + " matches no instruction, so it cannot be the root")
          .note(rule_.rootPath, "this makes it the root");
    else
      reach(ruleScope_, root);
    finish(ruleScope_);
    return std::move(shape_);
  }

private:
  /// The rule's `match`, or one use of a fragment. Each has names of its own.
  struct Scope {
    const Block &block;
    const Pattern *use;
    Meanings &meanings;
    llvm::SmallPtrSet<const Pattern *, 8> reached = {};
  };

  void reach(Scope &scope, const Pattern &pattern) {
    scope.reached.insert(&pattern);
    if (pattern.fragment)
      return inlineFragment(pattern);

    uint32_t id = shape_.instructions.size();
    Part part{&pattern, scope.use};
    shape_.instructions.push_back({part, {}});
    scope.meanings.try_emplace(pattern.name, spell(id));
    for (auto [index, operand] : llvm::enumerate(pattern.operands)) {
      // An intrinsic's number comes between its results and its inputs.
      uint32_t position = index + (pattern.opcode().intrinsic && !operand.isDef ? 1 : 0);
      MatchedOperand matched = bind(scope, part.at(operand), {id, position, operand.type.isPack()});
      matched.producer = follow(scope, matched);
      shape_.instructions[id].operands.push_back(matched);
    }
  }

  MatchedOperand bind(Scope &scope, Part part, Location location) {
    MatchedOperand matched{part, location, {}, {}};
    const Operand &operand = *part.operand;
    const Operand &actual = part.actual();
    if (actual.type && operand.type && actual.type != operand.type)
      review_
          .warn(Code::FragmentTypeIgnored, actual.path,
                quoted(actual) + " is " + quoted(actual.type.text()) + ", but " +
                    quoted(*scope.use) + " says " + quoted(operand.type.text()) +
                    "; only the first is checked")
          .note(operand.writtenOn->path, "the fragment's type is here");
    if (!actual.isNamed())
      return matched;

    if (auto [first, isNew] = shape_.values.try_emplace(part.valueName(), location); !isNew)
      matched.sameAs = first->second;
    if (matched.sameAs && location.isPack)
      review_.refuse(Code::BadCombineOperand, operand.path,
                     quoted(operand) + " is a `GIVariadic`, so it can be matched only once");
    const std::string &meaning =
        scope.meanings.try_emplace(operand.name, spell(location)).first->second;
    if (&actual != &operand)
      ruleScope_.meanings.try_emplace(actual.name, meaning);
    return matched;
  }

  std::optional<uint32_t> follow(Scope &scope, const MatchedOperand &matched) {
    const Operand &operand = *matched.part.operand;
    auto [result, definer] = scope.block.names.lookup(operand.name);
    if (operand.isDef || !definer || matched.location.isPack || review_.fault())
      return std::nullopt;
    if (operand.number || matched.sameAs || scope.reached.contains(definer)) {
      review_
          .refuse(Code::BadCombineOperand, operand.path,
                  operand.number
                      ? quoted(operand) + " is a literal, so no instruction can define it"
                      : quoted(operand) + " has been met already, and only its first mention can "
                                          "lead to the instruction that defines it; use another "
                                          "name, and compare the two in C++")
          .note(result->path, quoted(*definer) + " defines it here");
      return std::nullopt;
    }
    uint32_t producer = shape_.instructions.size();
    reach(scope, *definer);
    return producer;
  }

  void inlineFragment(const Pattern &use) {
    const Fragment &fragment = *use.fragment;
    if (fragment.alternatives.empty()) {
      review_.refuse(Code::BadCombineFragment, use.headPath(),
                     quoted(use) + " has no alternatives");
      return;
    }
    Meanings meanings;
    for (auto [parameter, argument] : llvm::zip(fragment.parameters, use.operands)) {
      if (argument.number)
        meanings[parameter.name] = std::to_string(*argument.number);
      else if (ruleScope_.meanings.contains(argument.name))
        meanings[parameter.name] = ruleScope_.meanings[argument.name];
      else
        requireBinding(use, parameter, argument);
    }
    Scope scope{fragment.alternatives[alternativeOf(use, permutation_)], &use, meanings};
    if (fragment.root)
      reach(scope, *scope.block.definerOf(fragment.parameters[*fragment.root].name));
    finish(scope);
  }

  void requireBinding(const Pattern &use, const Parameter &parameter, const Operand &argument) {
    for (const Block &alternative : use.fragment->alternatives)
      if (!alternative.names.contains(parameter.name))
        review_
            .refuse(Code::UnknownCombineName, argument.path,
                    quoted(argument) + " has not been matched yet, and not every alternative of " +
                        quoted(use) + " matches it")
            .note(alternative.patterns.front().headPath(),
                  "no instruction of this alternative has " + quoted("$" + parameter.name));
  }

  /// Deals with the patterns that no operand has led to.
  void finish(Scope &scope) {
    for (const Pattern &pattern : scope.block.patterns) {
      if (scope.reached.contains(&pattern) || review_.fault())
        continue;
      if (pattern.is(Kind::Code)) {
        if (scope.use || !rule_.appliesOnlyCode())
          shape_.conditions.push_back(
              {{&pattern, scope.use}, expandCode(review_, pattern, scope.meanings)});
      } else if (pattern.fragment && !pattern.fragment->root) {
        inlineFragment(pattern);
      } else {
        refuseUnreached(scope, pattern);
      }
    }
  }

  void refuseUnreached(const Scope &scope, const Pattern &pattern) {
    if (pattern.is(Kind::AnyOpcode)) {
      review_
          .refuse(Code::BadCombineRoot, pattern.headPath(), "`wip_match_opcode` must be the root")
          .note(rule_.root->headPath(), "this is the root");
      return;
    }
    Annotator fault =
        review_.refuse(Code::UnreachablePattern, pattern.headPath(),
                       quoted(pattern) + " cannot be reached from the root: matching goes only "
                                         "from an input to the instruction that defines it");
    if (!pattern.defs().empty())
      fault.note(pattern.defs().front().path,
                 "no instruction " +
                     std::string(scope.use ? "of the fragment" : "of the rule itself") +
                     " that is reached uses " + quoted(pattern.defs().front()));
    fault.note(scope.use ? scope.use->headPath() : rule_.root->headPath(),
               scope.use ? "the fragment is used here" : "this is the root");
  }

  Review &review_;
  const Rule &rule_;
  uint32_t permutation_;
  Scope ruleScope_;
  Shape shape_;
};

} // namespace

Shape findShape(Review &review, const Rule &rule, uint32_t permutation, Meanings &meanings) {
  return ShapeFinder(review, rule, permutation, meanings).run();
}

} // namespace tdlens::combiner
