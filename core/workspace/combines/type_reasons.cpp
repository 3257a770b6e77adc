#include "core/workspace/combines/type_reasons.h"

#include "core/combiner/operand_types.h"
#include "core/workspace/places.h"

namespace tdlens {
namespace {

using combiner::Operand;
using combiner::OperandType;
using combiner::Part;
using combiner::Pattern;
using combiner::quoted;

constexpr size_t mostTies = 12;

class TypeExplainer {
public:
  TypeExplainer(const Catalog &catalog, const combiner::Rule &rule, Part part, NodeFinder findNode)
      : catalog_(catalog), rule_(rule), part_(part), operand_(part.actual()), findNode_(findNode) {}

  reply::Reason run(bool isMatched) {
    if (operand_.writtenOn)
      explainWritten(isMatched);
    else if (operand_.inferredThrough)
      explainInferred();
    else if (!operand_.isNamed())
      explainBareLiteral(isMatched);
    else if (part_.use && &operand_ == part_.operand)
      reason_.summary = quoted(operand_) + " may have any type. It belongs to " +
                        quoted(*part_.use) + ", and inference does not look inside fragments.";
    else if (rule_.match.names.contains(operand_.name))
      explainMatched();
    else
      explainUntyped();
    return std::move(reason_);
  }

private:
  void explainWritten(bool isMatched) {
    const OperandType &type = operand_.type;
    std::string effect = isMatched ? " The rule applies only if it is." : "";
    if (type.isPack())
      reason_.summary = quoted(operand_) + " stands for " + std::to_string(type.least) +
                        (type.most == 0 ? " or more" : " to " + std::to_string(type.most)) +
                        " operands of any types, because the rule says so.";
    else
      reason_.summary =
          quoted(operand_) + " is " + quoted(type.text()) + ", because the rule says so." + effect;
    addWritten(*operand_.writtenOn);
    if (type.kind == OperandType::Kind::SameAs)
      addSource(type.sameAs);
  }

  void explainInferred() {
    llvm::StringRef source = operand_.type.sameAs;
    reason_.summary = quoted(operand_) + " has the type of " + quoted("$" + source) +
                      ", the matched operand that it is tied to.";
    if (operand_.inferredThrough != &operand_)
      addTie({part_.pattern, &operand_, operand_.inferredThrough});
    addTies(combiner::tiesBetween(rule_, operand_.inferredThrough->name, source));
    addSource(source);
  }

  void explainBareLiteral(bool isMatched) {
    reason_.summary =
        quoted(operand_) +
        (isMatched ? " has no type written on it, so it matches that constant in any type."
                   : " has no type, since its instruction ties it to no matched operand. It is "
                     "added as an immediate, not in a register.");
  }

  void explainMatched() {
    if (const Operand *peer = typedPeer()) {
      reason_.summary = "In valid code " + quoted(operand_) + " is " + quoted(peer->type.text()) +
                        ", like " + quoted(*peer) + ". The rule itself does not check it.";
      addTies(combiner::tiesBetween(rule_, operand_.name, peer->name));
      addWritten(*peer->writtenOn);
      return;
    }
    addOwnTies();
    reason_.summary = quoted(operand_) + " may have any type" +
                      (reason_.links.empty() ? ": none is written, and no instruction of the rule "
                                               "itself ties it to another operand."
                                             : ", which the rest of its class then has too.");
  }

  void explainUntyped() {
    reason_.summary =
        quoted(operand_) + " has no type: none is written, and " +
        (rule_.apply.definerOf(operand_.name) ? "no tie leads from it to a matched operand."
                                              : "it is neither matched nor defined.");
    addOwnTies();
  }

  const Operand *typedPeer() const {
    if (std::optional<uint32_t> index = rule_.classOf(operand_.name))
      for (llvm::StringRef name : rule_.classes[*index])
        if (const Operand *peer = rule_.match.names.lookup(name).operand;
            peer && peer->type.kind == OperandType::Kind::Plain)
          return peer;
    return nullptr;
  }

  void addOwnTies() {
    std::vector<combiner::Tie> own;
    for (combiner::Tie tie : rule_.ties) {
      if (tie.second->name == operand_.name)
        std::swap(tie.first, tie.second);
      if (tie.first->name == operand_.name)
        own.push_back(tie);
    }
    addTies(own);
  }

  void addTies(llvm::ArrayRef<combiner::Tie> ties) {
    for (const combiner::Tie &tie : ties.take_front(mostTies))
      addTie(tie);
    if (ties.size() > mostTies)
      addLink("and " + counted(ties.size() - mostTies, "more tie"), nullptr);
  }

  void addTie(const combiner::Tie &tie) {
    const combiner::DeclaredOperand &declared = *tie.first->declared;
    addLink(quoted(*tie.pattern) + " ties " + quoted(*tie.first) + " to " + quoted(*tie.second) +
                (declared.record ? ": it declares both as " + quoted(*declared.record) : ""),
            tie.pattern);
    cite("pattern", tie.pattern->path);
    cite("declaration", declared.path);
  }

  void addWritten(const Operand &written) {
    addLink("the type is written on " + quoted(written), patternWith(written));
    cite("operand", written.path);
  }

  void addSource(llvm::StringRef name) {
    const Operand *source = rule_.match.names.lookup(name).operand;
    if (!source)
      return;
    addLink(quoted(*source) + " is matched, and its type is read when the rule runs" +
                (source->type ? "; it has been checked to be " + quoted(source->type.text()) : ""),
            patternWith(*source));
    cite("operand", source->path);
  }

  const Pattern *patternWith(const Operand &operand) const {
    for (const Pattern &pattern :
         llvm::concat<const Pattern>(rule_.match.patterns, rule_.apply.patterns))
      if (llvm::any_of(pattern.operands, [&](const Operand &each) { return &each == &operand; }))
        return &pattern;
    return nullptr;
  }

  void addLink(std::string text, const Pattern *pattern) {
    reason_.links.push_back({std::move(text), findNode_({pattern}), {}, {}, {}});
  }

  void cite(const char *label, const ValuePath &path) {
    if (!path.record)
      return;
    const SourceSet &sources = catalog_.sources();
    Span span = catalog_.locate(path);
    reason_.links.back().citations.push_back(
        {label, placeOf(sources, span), onOneLine(sources.textOf(span))});
  }

  const Catalog &catalog_;
  const combiner::Rule &rule_;
  Part part_;
  const Operand &operand_;
  NodeFinder findNode_;
  reply::Reason reason_;
};

} // namespace

reply::Reason explainOperandType(const Catalog &catalog, const combiner::Rule &rule, Part part,
                                 bool isMatched, NodeFinder findNode) {
  return TypeExplainer(catalog, rule, part, findNode).run(isMatched);
}

} // namespace tdlens
