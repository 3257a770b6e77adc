#include "core/patterns/instruction_flags.h"

#include "core/patterns/flag_causes.h"
#include "core/patterns/node_notes.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tdlens {
namespace {

void noteProperties(Catalog &catalog, Diagnostic &diagnostic, const Node &cause, Effect effect) {
  catalog.note(diagnostic, pathOfProperties(catalog, cause),
               "these properties say that " + quoted(labelOf(cause)) + " " +
                   wordsFor(effect).str());
}

} // namespace

InstructionFlags::InstructionFlags(PatternContext &context,
                                   llvm::ArrayRef<const WrittenPattern *> patterns)
    : context_(&context) {
  entries_.reserve(context.instructions.all().size());
  for (const Instruction *instruction : context.instructions.all())
    entries_.push_back({instruction->statedTrue});
  infer(patterns);
  completeTheRest(patterns);
  for (const WrittenPattern *pattern : patterns)
    for (const Form &form : decidingForms(*pattern))
      verify(*pattern, form);
  for (Problem &problem : problems_)
    noteInstance(problem.diagnostic, *problem.record);
}

/// Only a result of one instruction says which instruction does what the source does.
void InstructionFlags::infer(llvm::ArrayRef<const WrittenPattern *> patterns) {
  for (const WrittenPattern *pattern : patterns) {
    if (pattern->instructions.size() != 1 || decidingForms(*pattern).empty())
      continue;
    const Instruction &instruction = *pattern->instructions.front();
    const WrittenPattern *&first = entries_[instruction.index].inferredFrom;
    if (instruction.stated.hasAll()) {
      for (const Form &form : decidingForms(*pattern))
        compareWithStated(*pattern, form);
    } else if (!first || takesPrecedence(pattern, first)) {
      first = pattern;
    }
  }
  for (Entry &entry : entries_) {
    if (!entry.inferredFrom)
      continue;
    const Form &form = *decidingForms(*entry.inferredFrom).begin();
    compareWithStated(*entry.inferredFrom, form);
    entry.effects.add(form.effects);
  }
}

/// An instruction may claim to load or to have side effects where its pattern does not, since it
/// may trap or use a constant pool. It may not claim to store.
void InstructionFlags::compareWithStated(const WrittenPattern &pattern, const Form &form) {
  const Instruction &instruction = *pattern.instructions.front();
  for (Effect effect : allEffects) {
    if (!instruction.stated.has(effect) ||
        instruction.statedTrue.has(effect) == form.effects.has(effect))
      continue;
    if (form.effects.has(effect))
      reportMissing(pattern, form, effect);
    else if (effect == Effect::Store)
      if (Diagnostic *diagnostic = report(Code::FlagMismatch, *pattern.record,
                                          "nothing in this pattern stores, but " +
                                              quoted(*instruction.record) + " has `mayStore`")) {
        diagnostic->span = context_->catalog.trace(pathOfSource(context_->catalog, pattern)).back();
        noteOrigin(*diagnostic, instruction, effect);
      }
  }
}

void InstructionFlags::completeTheRest(llvm::ArrayRef<const WrittenPattern *> patterns) {
  Catalog &catalog = context_->catalog;
  auto [ban, fault] = findGuessingBan(*context_);
  catalog.report(fault);

  // A pattern that has an error might have decided these.
  llvm::DenseSet<const Instruction *> excused;
  for (const WrittenPattern *pattern : patterns)
    if (pattern->isBroken)
      excused.insert_range(pattern->instructions);

  for (auto [instruction, entry] : llvm::zip(context_->instructions.all(), entries_)) {
    if (entry.inferredFrom || instruction->stated.hasAll() || instruction->standsInFor)
      continue;
    entry.effects.addIf(!instruction->stated.has(Effect::Other), Effect::Other);
    if (!ban || instruction->fault || excused.contains(instruction))
      continue;
    std::string unset;
    for (Effect effect : allEffects)
      if (!instruction->stated.has(effect))
        unset += (unset.empty() ? "" : ", ") + quoted(fieldOf(effect));
    if (Diagnostic *diagnostic =
            report(Code::FlagUnknown, *instruction->record,
                   "no pattern selects " + quoted(*instruction->record) +
                       " alone and the target allows no guessing, so it must set " + unset))
      catalog.note(*diagnostic, *ban, "guessing is turned off here");
  }
}

void InstructionFlags::verify(const WrittenPattern &pattern, const Form &form) {
  if (form.effects.isEmpty() || pattern.instructions.empty())
    return;
  Effects provided;
  for (const Instruction *instruction : pattern.instructions)
    provided.add(entries_[instruction->index].effects);
  // Side effects are taken to cover storing, and storing to cover loading.
  bool isCovered = false;
  for (Effect effect : {Effect::Other, Effect::Store, Effect::Load}) {
    if (form.effects.has(effect) && !isCovered && !provided.has(effect))
      reportMissing(pattern, form, effect);
    isCovered = form.effects.has(effect);
  }
}

void InstructionFlags::reportMissing(const WrittenPattern &pattern, const Form &form,
                                     Effect effect) {
  const Node &cause = *findCause(form, effect);
  std::string who = pattern.instructions.size() == 1
                        ? quoted(*pattern.instructions.front()->record) + " lacks "
                        : "no instruction in the result has ";
  Diagnostic *diagnostic = report(Code::FlagMismatch, *pattern.record,
                                  quoted(labelOf(cause)) + " " + wordsFor(effect) + ", but " + who +
                                      quoted(fieldOf(effect)));
  if (!diagnostic)
    return;

  // Only a recorded node knows its text.
  NodeArena arena;
  Recorder recorder;
  Compilation again(*context_, *pattern.record, arena, &recorder);
  CompiledPattern recorded = compilePattern(again, pattern.kind, pattern.scopesBefore);
  if (size_t index = &form - pattern.forms.data(); index < recorded.forms.size())
    if (const Node *node = findCause(recorded.forms[index], effect))
      *diagnostic = diagnosticAt(context_->catalog, Code::FlagMismatch, *node, diagnostic->message);
  noteProperties(context_->catalog, *diagnostic, cause, effect);
  llvm::SmallPtrSet<const Instruction *, 4> noted;
  for (const Instruction *instruction : pattern.instructions)
    if (noted.insert(instruction).second)
      noteOrigin(*diagnostic, *instruction, effect);
}

void InstructionFlags::noteOrigin(Diagnostic &diagnostic, const Instruction &instruction,
                                  Effect effect) const {
  Catalog &catalog = context_->catalog;
  std::string flag = quoted(fieldOf(effect)) + " of " + quoted(*instruction.record);
  if (instruction.stated.has(effect))
    catalog.note(diagnostic, RecordReader(catalog, *instruction.record).path(fieldOf(effect)),
                 flag + (instruction.statedTrue.has(effect) ? " is set here" : " is cleared here"));
  else if (const WrittenPattern *first = entries_[instruction.index].inferredFrom)
    diagnostic.note(first->record->span(), flag + " is inferred from this pattern");
  else
    diagnostic.note(instruction.record->span(),
                    flag + " is unset, and is inferred only from a result of one instruction");
}

Diagnostic *InstructionFlags::report(Code code, const Record &record, const llvm::Twine &message) {
  if (!troubled_.insert(&record).second || problems_.size() > limits::errorCount)
    return nullptr;
  problems_.push_back({&record, {code, record.span(), message.str(), {}}});
  return &problems_.back().diagnostic;
}

} // namespace tdlens
