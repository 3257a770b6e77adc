#include "core/patterns/conflicts.h"

#include "core/patterns/constraint_sources.h"
#include "core/source/source_set.h"

namespace tdlens {
namespace {

/// Where `slot` stands under the node whose constraint is acting, as in "operand 2 of `sra`".
std::string describePlace(Slot slot, const Cause &cause) {
  if (!cause.owner || cause.owner == slot.node)
    return "";
  std::string owner = " of " + quoted(writtenLabelOf(*cause.owner));
  if (cause.kind == Cause::Kind::InstructionOperand)
    return ", operand " + quotedName(operandOf(cause).name) + owner;
  // Inside a fragment, positions are not those that the pattern wrote.
  llvm::ArrayRef<Node *> children = cause.owner->children();
  size_t position = llvm::find(children, slot.node) - children.begin();
  if (position == children.size() || writtenLabelOf(*cause.owner) != labelOf(*cause.owner))
    return "";
  return ", operand " + std::to_string(position + 1) + owner;
}

/// Gives each constraint one note, in the user's own text. Other text that had a part in it gets a
/// note only if nothing else points at its line.
class NoteWriter {
public:
  NoteWriter(PatternContext &context, Slot subject, Diagnostic &diagnostic)
      : context_(context), sources_(context.catalog.sources()), subject_(subject),
        diagnostic_(diagnostic) {}

  void write(llvm::ArrayRef<Narrowing> chain) {
    constexpr size_t mostConstraints = 24;
    ConstraintWords words(context_, std::nullopt, subject_);
    std::vector<std::pair<Note, ConstraintSources>> constraints;
    markLine(diagnostic_.span);
    for (const Note &note : diagnostic_.notes)
      markLine(note.span);
    for (const Narrowing &narrowing : chain.take_back(mostConstraints)) {
      // The classes are to blame only if the legal types offered no choice.
      bool isAboutNode = narrowing.isLegalStart && narrowing.event->after.isAmbiguous();
      ConstraintSources own = inUsersText(isAboutNode ? sourcesOf(context_, *narrowing.slot().node)
                                                      : sourcesOf(context_, narrowing));
      Note note{own.empty() ? diagnostic_.span : own.front().span, words.demandOf(narrowing)};
      if (llvm::any_of(constraints, [&](const auto &earlier) {
            return earlier.first.span == note.span && earlier.first.message == note.message;
          }))
        continue;
      markLine(note.span);
      constraints.emplace_back(std::move(note), std::move(own));
    }
    for (auto &[note, others] : constraints) {
      diagnostic_.notes.push_back(std::move(note));
      writeUnseen(others);
    }
    writeUnseen(inUsersText(sourcesOf(context_, *subject_.node)));
  }

  /// Moves an error out of the library, to the first text of the user's that it involves.
  void leaveLibrary() {
    if (!diagnostic_.span || !isInLibrary(sources_, diagnostic_.span))
      return;
    ConstraintSources own = inUsersText(sourcesOf(context_, *subject_.node));
    auto note = llvm::find_if(diagnostic_.notes,
                              [&](const Note &each) { return !isInLibrary(sources_, each.span); });
    if (own.empty() && note == diagnostic_.notes.end())
      return;
    Span inLibrary = std::exchange(diagnostic_.span, own.empty() ? note->span : own.front().span);
    for (Note &each : diagnostic_.notes)
      each.span = each.span == inLibrary ? diagnostic_.span : each.span;
  }

private:
  ConstraintSources inUsersText(ConstraintSources all) const {
    llvm::erase_if(all, [&](const auto &source) { return isInLibrary(sources_, source.span); });
    return all;
  }

  /// Returns whether the line is new.
  bool markLine(Span span) {
    if (!span)
      return false;
    const SourceFile &file = sources_.fileOf(span);
    return lines_.insert({&file, file.lineOf(span.begin)}).second;
  }

  void writeUnseen(llvm::ArrayRef<ConstraintSource> sources) {
    for (const ConstraintSource &source : sources)
      if (markLine(source.span))
        diagnostic_.note(source.span, source.remark);
  }

  PatternContext &context_;
  const SourceSet &sources_;
  Slot subject_;
  Diagnostic &diagnostic_;
  llvm::DenseSet<std::pair<const SourceFile *, uint32_t>> lines_;
};

Derivation derivationOf(PatternContext &context, Slot slot) {
  return {context, slot.node->history, slot.result, context.target.modes().all()};
}

/// The narrowing that found no legal type of the family that it asks for, if there is one.
const Event *findLackOfTypes(const Derivation &derivation) {
  for (const Narrowing &narrowing : derivation.all())
    if (narrowing.before.isUnknown() && narrowing.after.isImpossible() &&
        !narrowing.cause().other.node && narrowing.cause().given.isUnknown())
      return narrowing.event;
  return nullptr;
}

Diagnostic explainLackOfTypes(const Compilation &compilation, const Event &lack) {
  const PatternContext &context = compilation.context();
  TypeRule rule = ruleOf(lack.cause);
  std::string family = rule == TypeRule::Float    ? "a floating-point"
                       : rule == TypeRule::Vector ? "a vector"
                                                  : "an integer";
  RecordReader firstClass(context.catalog, *context.target.registerClasses().front().record);
  return {Code::TypeConflict,
          context.catalog.locate(firstClass.path("RegTypes")),
          "no register class has " + family + " type, but some fragments need one",
          {}};
}

bool isInMatcher(const Node &node) {
  for (const Event *event = node.history; event; event = event->earlier)
    if (event->kind == Event::Kind::Forgotten)
      return true;
  return false;
}

} // namespace

Diagnostic explainConflict(const Compilation &compilation, Slot slot, const Cause &last) {
  // Hundreds of the library's own fragments fail on a target that has no integer type.
  if (compilation.fragment)
    if (const Event *lack = findLackOfTypes(derivationOf(compilation.context(), slot)))
      return explainLackOfTypes(compilation, *lack);

  Diagnostic diagnostic{Code::TypeConflict,
                        compilation.locate(*slot.node),
                        "no type fits " + quoted(slot) + describePlace(slot, last),
                        {}};
  explainTypes(compilation, slot, diagnostic);
  return diagnostic;
}

void failToTie(Compilation &compilation, const Node &first, const Node &later) {
  auto explainDifferences = [&](Diagnostic &diagnostic) {
    for (uint32_t result = 0; result < std::min(first.resultCount, later.resultCount); ++result)
      if (!compilation.context().typeSets.same(first.types()[result], later.types()[result]))
        for (const Node *node : {&first, &later})
          explainTypes(compilation, {node->history->slot.node, result}, diagnostic);
  };
  compilation.fail(Code::TypeConflict, later,
                   "the uses of " + quotedName(later.name) + " have different types",
                   explainDifferences);
}

void explainTypes(const Compilation &compilation, Slot slot, Diagnostic &diagnostic) {
  PatternContext &context = compilation.context();
  if (isInMatcher(*slot.node))
    diagnostic.note(diagnostic.span, "the matcher types a source again without its casts and "
                                     "classes, starting from the legal types");
  TypeSet wanted = slot.types();
  NoteWriter writer(context, slot, diagnostic);
  writer.write(derivationOf(context, slot).chainTo([&](TypeSet types) {
    return wanted.isImpossible() ? types.isImpossible() : context.typeSets.same(types, wanted);
  }));
  writer.leaveLibrary();
}

} // namespace tdlens
