// The methods of `Workspace` that are about the target and its patterns.
#include "core/patterns/pattern_copies.h"
#include "core/workspace/pattern_detail.h"
#include "core/workspace/search/pattern_search.h"
#include "core/workspace/state.h"
#include "core/workspace/type_writer.h"

namespace tdlens {
namespace {

const WrittenPattern *findPattern(Backend &backend, llvm::StringRef name) {
  const Record *record = backend.catalog().records().findDef(name);
  return record ? backend.patterns().find(*record) : nullptr;
}

} // namespace

const RecordedPattern *Workspace::State::recorded(llvm::StringRef name) {
  PatternSet &set = patterns();
  const WrittenPattern *found = findPattern(backend(), name);
  if (!found)
    return nullptr;
  if (!lastRecorded || &lastRecorded->pattern() != found)
    lastRecorded = std::make_unique<RecordedPattern>(set, *found);
  return lastRecorded.get();
}

void Workspace::buildTarget() {
  state_->isTargetDemanded = true;
  state_->backend();
}

void Workspace::buildPatterns() {
  buildTarget();
  state_->patterns();
}

void Workspace::printPatterns(bool json, llvm::raw_ostream &out) {
  const PatternSet &set = state_->patterns();
  const PatternContext &context = set.context();
  auto forEachPattern = [&](auto print) {
    reply::PrintedPattern printed;
    for (PatternCopy copy : distinctCopies(set, Complexities::Distinguished)) {
      printed.source.clear();
      printed.result.clear();
      appendTyped(context.typeSets, *copy.form->source, copy.mode, printed.source);
      appendTyped(context.typeSets, *copy.pattern->result, copy.mode, printed.result);
      printed.complexity = complexityOf(context, copy);
      print(printed);
    }
  };
  if (!json) {
    forEachPattern([&](const reply::PrintedPattern &printed) {
      out << "Src: " << printed.source << " - Complexity = " << printed.complexity
          << "\nDst: " << printed.result << '\n';
    });
    return;
  }
  llvm::json::OStream stream(out);
  stream.array([&] {
    forEachPattern([&](const reply::PrintedPattern &printed) { writeJson(stream, printed); });
  });
  out << '\n';
}

uint32_t Workspace::countPatterns() {
  return distinctCopies(state_->patterns(), Complexities::Ignored).size();
}

std::vector<reply::InstructionFlags> Workspace::instructionFlags() {
  const PatternSet &set = state_->patterns();
  llvm::ArrayRef<const Instruction *> instructions = set.context().instructions.all();
  llvm::DenseSet<const Record *> replaced;
  for (const Instruction *instruction : instructions)
    replaced.insert(instruction->standsInFor);

  std::vector<reply::InstructionFlags> flags;
  for (auto [instruction, entry] : llvm::zip(instructions, set.flags().entries()))
    if (!replaced.contains(instruction->record))
      flags.push_back({instruction->record->name().str(), entry.effects.has(Effect::Load),
                       entry.effects.has(Effect::Store), entry.effects.has(Effect::Other)});
  return flags;
}

reply::Summary Workspace::summary() {
  reply::Summary summary;
  summary.recordCount = state_->description.records().defs().size();
  for (const SourceFile &file : state_->description.sources().files())
    summary.files.push_back(file.path());
  if (!state_->hasTarget())
    return summary;
  summary.patternCount = state_->patterns().patterns().size();
  const Target &target = state_->backend().target();
  if (target.record())
    summary.target = target.record()->name();
  summary.modes = namesOfModes(target.modes(), target.modes().all());
  return summary;
}

reply::PatternPage Workspace::listPatterns(const std::string &query, const std::string &mode,
                                           uint32_t offset, uint32_t limit) {
  if (!state_->hasTarget())
    return {};
  PatternList list = state_->patternList();
  return list.page(list.inMode(state_->derived<PatternSearch>().find(query), mode), offset, limit);
}

std::optional<uint32_t> Workspace::patternPosition(const std::string &query,
                                                   const std::string &mode,
                                                   const std::string &name) {
  PatternList list = state_->patternList();
  const WrittenPattern *pattern = findPattern(state_->backend(), name);
  llvm::ArrayRef<const WrittenPattern *> all = state_->patterns().patterns();
  for (auto [place, position] :
       llvm::enumerate(list.inMode(state_->derived<PatternSearch>().find(query), mode)))
    if (all[position] == pattern)
      return place;
  return std::nullopt;
}

reply::PatternPage Workspace::patternsAt(const std::string &file, uint32_t line, uint32_t column,
                                         uint32_t limit) {
  const SourceFile *found = state_->description.sources().find(file);
  if (!found || !state_->hasTarget())
    return {};
  PatternList list = state_->patternList();
  return list.page(list.madeAt(found->offsetOf({line, column})), 0, limit);
}

std::optional<reply::PatternDetail> Workspace::pattern(const std::string &name) {
  const RecordedPattern *recorded = state_->recorded(name);
  if (!recorded)
    return std::nullopt;
  reply::PatternDetail detail = describePattern(state_->backend(), *recorded);
  state_->addFindings(state_->warnings().of(recorded->pattern()), detail);
  return detail;
}

} // namespace tdlens
