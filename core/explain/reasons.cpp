#include "core/explain/reasons.h"

#include "core/explain/recorded_pattern.h"
#include "core/patterns/constraint_words.h"

namespace tdlens {
namespace {

class Reasoner {
public:
  Reasoner(PatternContext &context, const Question &question)
      : context_(context), question_(question), valueTypes_(context.target.valueTypes()),
        derivation_(context, question.node.history, question.result, maskOf(question.mode)),
        words_(context, question.mode), types_(question.node.types()[question.result]),
        relevant_(inMode(context.rules.legal())) {
    for (const Narrowing &narrowing : derivation_.all())
      for (ValueTypeId type : inMode(narrowing.after))
        insertSorted(relevant_, type);
  }

  Reason why() {
    if (types_.isUnknown())
      return {"nothing has given " + subject() + " a type", {}, {}};
    Reason reason = reasonFor(
        [&](TypeSet types) { return !types.isUnknown() && inMode(types) == inMode(types_); });
    llvm::ArrayRef<ValueTypeId> held = inMode(types_);
    if (held.empty())
      reason.summary = "no type fits " + subject();
    else
      reason.summary = subject() + (held.size() == 1 ? " is " : " can be ") + describe(held);
    reason.summary += modeSuffix() + because(reason);
    return reason;
  }

  Reason whyNot(ValueTypeId type) {
    std::string name = valueTypes_[type].name.str();
    if (types_.isUnknown() || llvm::is_contained(inMode(types_), type))
      return {"nothing rules out " + name + " for " + subject() + modeSuffix(), {}, lacking()};
    if (admits(valueTypes_, inMode(types_), type)) {
      Reason reason = why();
      reason.summary = subject() + " is " + describe(inMode(types_)) + modeSuffix() +
                       "; whether that is " + name + " is not known until the compiler runs";
      return reason;
    }
    insertSorted(relevant_, type);
    Reason reason = reasonFor([&](TypeSet types) {
      return !types.isUnknown() && !admits(valueTypes_, inMode(types), type);
    });
    reason.summary = subject() + " cannot be " + name + modeSuffix() + because(reason);
    return reason;
  }

private:
  llvm::ArrayRef<ValueTypeId> inMode(TypeSet set) const {
    return typesShown(context_.typeSets, set, question_.mode, question_.liveModes);
  }

  /// A rule such as "an integer" allows a hundred types that the target has no use for.
  TypeList relevantIn(TypeSet set) const {
    if (set.isUnknown())
      return relevant_;
    TypeList types;
    std::ranges::set_intersection(inMode(set), relevant_, std::back_inserter(types));
    return types;
  }

  Reason reasonFor(Derivation::Goal goal) {
    std::vector<Narrowing> chain = derivation_.chainTo(goal);
    for (const Narrowing &narrowing : chain)
      if (ruleOf(narrowing.cause()) == TypeRule::Agree && !narrowing.cause().other.node)
        for (ValueTypeId type : inMode(narrowing.after))
          insertSorted(relevant_, type);

    Reason reason{{}, {}, lacking()};
    for (const Narrowing &narrowing : chain) {
      ReasonLink link{narrowing, {}, relevantIn(narrowing.before), relevantIn(narrowing.after)};
      llvm::erase_if(link.removed, [&](ValueTypeId type) {
        bool isOnlyNamed =
            narrowing.before.isUnknown() && valueTypes_[type].wildcard != Wildcard::None;
        return isOnlyNamed || admits(valueTypes_, link.left, type);
      });
      link.text = words_.sentenceFor(narrowing, link.removed, context_.typeSets.uniform(link.left));
      reason.links.push_back(std::move(link));
    }
    return reason;
  }

  TypeList lacking() const {
    TypeList types;
    auto addFrom = [&](TypeSet set) {
      for (ValueTypeId type : inMode(set))
        if (valueTypes_[type].wildcard == Wildcard::None && !llvm::is_contained(types, type) &&
            !admits(valueTypes_, inMode(types_), type))
          types.push_back(type);
    };
    if (types_.isUnknown())
      return types;
    for (const Narrowing &narrowing : narrowingsOf(question_.node.history, question_.result))
      addFrom(narrowing.after);
    addFrom(context_.rules.legal());
    return types;
  }

  /// Names what put types in, not what merely carried them from node to node.
  static std::string because(const Reason &reason) {
    llvm::SmallVector<std::string> agents;
    for (const ReasonLink &link : reason.links) {
      const Cause &cause = link.narrowing.cause();
      std::string agent = ConstraintWords::agentOf(link.narrowing);
      bool isCarrier = cause.other.node && ruleOf(cause) == TypeRule::Agree;
      if (!isCarrier && !agent.empty() && !llvm::is_contained(agents, agent))
        agents.push_back(std::move(agent));
    }
    constexpr size_t mostAgents = 3;
    if (size_t count = agents.size(); count > mostAgents) {
      agents.truncate(mostAgents - 1);
      agents.push_back(counted(count - agents.size(), "other constraint"));
    }
    return agents.empty() ? "" : ", because of " + joinWithAnd(agents);
  }

  std::string subject() const {
    const Node &node = question_.node;
    // Every node has a past here, and its latest event names it or a copy of it.
    return quoted(Slot{node.history->slot.node, question_.result});
  }

  std::string describe(llvm::ArrayRef<ValueTypeId> types) const {
    bool isPointer =
        types.size() == 1 && valueTypes_[types.front()].wildcard == Wildcard::IntegerPointer;
    return context_.typeSets.describe(context_.typeSets.uniform(TypeList(types))) +
           (isPointer ? " (the target's pointer type)" : "");
  }

  std::string modeSuffix() const {
    if (!context_.typeSets.canonical(types_).variesByMode())
      return "";
    return " in " + quoted(context_.target.modes().name(question_.mode));
  }

  PatternContext &context_;
  const Question &question_;
  const ValueTypes &valueTypes_;
  Derivation derivation_;
  ConstraintWords words_;
  TypeSet types_;
  /// The legal types, and any others that came up.
  TypeList relevant_;
};

} // namespace

Reason whyTypes(PatternContext &context, const Question &question) {
  return Reasoner(context, question).why();
}

Reason whyNotType(PatternContext &context, const Question &question, ValueTypeId type) {
  return Reasoner(context, question).whyNot(type);
}

} // namespace tdlens
