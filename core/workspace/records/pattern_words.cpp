#include "core/workspace/records/pattern_words.h"

#include "core/patterns/constraint_words.h"
#include "core/workspace/records/subjects.h"
#include "core/workspace/records/text_writer.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

std::vector<std::string> wordsFor(PatternContext &context, const TypeProfile &profile) {
  if (profile.fault)
    return {};
  std::vector<std::string> sentences{counted(profile.resultCount, "result") + " and " +
                                     (profile.operandCount < 0
                                          ? "any number of operands"
                                          : counted(profile.operandCount, "operand"))};
  for (const TypeConstraint &constraint : profile.constraints)
    sentences.push_back(ConstraintWords(context).statementOf(constraint, profile));
  return sentences;
}

void write(const Node &node, TextWriter &writer) {
  if (writer.isFull())
    return;
  writer.text(node.childCount == 0 ? "" : "(");
  if (node.symbol->record)
    writer.value(node.symbol->record->value());
  else
    writer.text(labelOf(node));
  for (auto [index, child] : llvm::enumerate(node.children()))
    write(*child, writer.text(index == 0 ? " " : ", "));
  writer.text(node.childCount == 0 ? "" : ")");
  if (node.name)
    writer.text(labelOf(node).empty() ? "$" : ":$").text(node.name.string());
  for (const Mark *mark : unwind(node.predicates))
    writer.text(" if ").value(mark->fragment->record->value());
}

} // namespace

PatternWords patternWordsFor(Workspace::State &state, const Record &record) {
  PatternWords words;
  if (!state.hasTarget())
    return words;
  const Catalog &catalog = state.backend().catalog();
  if (!catalog.is(record, Role::Operator) && !catalog.is(record, Role::Fragment))
    return words;

  PatternContext &context = state.patterns().context();
  const Symbol &symbol = context.symbols.head(record);
  if (symbol.is(SymbolKind::Operator))
    words.typeProfile = wordsFor(context, symbol.as<OperatorSymbol>().profile);
  if (symbol.is(SymbolKind::Fragment) && symbol.as<FragmentSymbol>().body) {
    llvm::ArrayRef<Node *> alternatives = symbol.as<FragmentSymbol>().body->alternatives;
    for (const Node *root : alternatives.take_front(limits::alternativesShown)) {
      TextWriter writer(state, limits::fullValue);
      write(*root, writer);
      words.alternatives.push_back(writer.finish());
    }
    words.omittedAlternatives = alternatives.size() - words.alternatives.size();
  }
  return words;
}

} // namespace tdlens
