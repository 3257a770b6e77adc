#include "core/workspace/instructions/flag_reasons.h"

#include "core/patterns/flag_causes.h"
#include "core/patterns/node_origins.h"
#include "core/syntax/tree.h"
#include "core/workspace/pattern_list.h"
#include "core/workspace/places.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tdlens {
namespace {

using reply::FlagSource;

/// Those that could have an effect, each once, with those that do have one first.
llvm::SmallVector<const Node *> nodesWithProperties(const Node &root) {
  llvm::SmallVector<const Node *> causes, others;
  llvm::SmallPtrSet<const Symbol *, 16> seen;
  forEachNode(root, [&](const Node &node) {
    if ((node.is(SymbolKind::Operator) || node.is(SymbolKind::Intrinsic) ||
         node.is(SymbolKind::ComplexLeaf)) &&
        seen.insert(node.symbol).second)
      (node.symbol->properties.effects.isEmpty() ? others : causes).push_back(&node);
  });
  causes.append(others);
  return causes;
}

std::string lackOfCause(const Form &form, Effect effect) {
  constexpr std::array properties = {"SDNPMayLoad", "SDNPMayStore", "SDNPSideEffect"};
  llvm::SmallVector<const Node *> nodes = nodesWithProperties(*form.source);
  if (nodes.size() == 1 && !nodes.front()->is(SymbolKind::Intrinsic))
    return quoted(labelOf(*nodes.front())) + " lacks " +
           quoted(properties[static_cast<size_t>(effect)]);
  return ("none of its nodes " + wordsFor(effect)).str();
}

} // namespace

FlagReasons::FlagReasons(Backend &backend, const Instruction &instruction)
    : backend_(backend), catalog_(backend.catalog()), instruction_(instruction),
      entry_(backend.patterns().flags().entries()[instruction.index]),
      guessingBan_(findGuessingBan(backend.patterns().context()).value) {
  if (entry_.inferredFrom)
    form_ = &*decidingForms(*entry_.inferredFrom).begin();
}

reply::FlagReason FlagReasons::of(Effect effect) const {
  reply::FlagReason reason;
  reason.flag = fieldOf(effect);
  reason.value = entry_.effects.has(effect);
  if (instruction_.stated.has(effect))
    explainStated(effect, reason);
  else if (form_)
    explainInferred(effect, reason);
  else
    explainUndecided(reason);
  return reason;
}

void FlagReasons::explainStated(Effect effect, reply::FlagReason &reason) const {
  reason.source = FlagSource::Stated;
  reason.value = instruction_.statedTrue.has(effect);
  llvm::SmallVector<Setter, 4> setters =
      catalog_.settersOf(*instruction_.record, catalog_.records().findName(fieldOf(effect)));
  if (!setters.empty()) {
    const Setter &last = setters.front();
    reason.citations.push_back(cite("set by", last.item->span));
    if (!last.trail.empty() && !last.item->span.contains(last.trail.back().begin))
      reason.citations.push_back(cite("value from", last.trail.back()));
  }
  if (const Node *cause = form_ && !reason.value ? findCause(*form_, effect) : nullptr)
    reason.caveat = ("That is an error: " + quoted(labelOf(*cause)) + " in " +
                     quoted(*entry_.inferredFrom->record) + " " + wordsFor(effect) + ".")
                        .str();
}

void FlagReasons::explainInferred(Effect effect, reply::FlagReason &reason) const {
  reason.source = FlagSource::Inferred;
  const Node *cause = findCause(*form_, effect);
  reason.text = "In its pattern, " +
                (cause ? quoted(labelOf(*cause)) + " " + wordsFor(effect).str()
                       : lackOfCause(*form_, effect)) +
                ".";
  if (!cause && effect == Effect::Other && !guessingBan_)
    reason.caveat = "Without a pattern it would be guessed true. The pattern makes it false.";
}

void FlagReasons::explainUndecided(reply::FlagReason &reason) const {
  reason.source =
      instruction_.standsInFor || guessingBan_ ? FlagSource::Unset : FlagSource::Guessed;
  if (instruction_.standsInFor) {
    reason.text =
        "Nothing is guessed for a stand-in for " + quoted(*instruction_.standsInFor) + ".";
    return;
  }
  reason.text = "It is unset, and no pattern selects this instruction alone.";
  if (guessingBan_) {
    reason.caveat = "That is an error: the target allows no guessing.";
    reason.citations.push_back(cite("guessing is off", catalog_.locate(*guessingBan_)));
  }
}

std::optional<reply::FlagInference> FlagReasons::inference() const {
  constexpr size_t mostNodes = 12;
  if (!form_)
    return std::nullopt;
  const WrittenPattern &pattern = *entry_.inferredFrom;
  // Only a recorded node knows its text.
  std::unique_ptr<Recording> recording = backend_.patterns().record(pattern);
  size_t index = form_ - pattern.forms.data();
  const Form &form =
      index < recording->compiled.forms.size() ? recording->compiled.forms[index] : *form_;

  reply::FlagInference inference{PatternList(backend_, catalog_.sources()).row(pattern), {}};
  for (const Node *node : nodesWithProperties(*form.source))
    if (inference.nodes.size() < mostNodes)
      inference.nodes.push_back(describe(*node));
  return inference;
}

reply::FlagNode FlagReasons::describe(const Node &node) const {
  reply::FlagNode described{labelOf(node), {}, {}};
  for (Effect effect : allEffects)
    if (node.symbol->properties.effects.has(effect))
      described.flags.emplace_back(fieldOf(effect));
  if (llvm::SmallVector<NodeOrigin> origins = originsOf(catalog_, node.history); !origins.empty())
    described.citations.push_back(cite("in the pattern", origins.front().span));
  described.citations.push_back(
      cite("properties", catalog_.locate(pathOfProperties(catalog_, node))));
  return described;
}

reply::Citation FlagReasons::cite(std::string label, Span span) const {
  const SourceSet &sources = catalog_.sources();
  return {std::move(label), placeOf(sources, span), onOneLine(sources.textOf(span))};
}

} // namespace tdlens
