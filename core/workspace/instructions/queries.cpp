#include "core/workspace/instructions/queries.h"

#include "core/workspace/instructions/flag_reasons.h"
#include "core/workspace/instructions/operand_rows.h"
#include "core/workspace/link_pages.h"
#include "core/workspace/pattern_uses_of.h"
#include "core/workspace/places.h"

namespace tdlens {
namespace {

llvm::StringRef textIn(const RecordReader &reader, FieldName field) {
  Value value = reader.optional(field);
  return value.is(ValueKind::String) ? value.string() : "";
}

struct InstructionOrder {
  explicit InstructionOrder(Workspace::State &state) {
    const PatternContext &context = state.patterns().context();
    FieldName space(context.catalog, "Namespace");
    std::vector<const Instruction *> ofLibrary;
    for (const Instruction *each : context.instructions.all()) {
      bool isOwn = textIn({context.catalog, *each->record}, space) != "TargetOpcode";
      (isOwn ? instructions : ofLibrary).push_back(each);
    }
    llvm::append_range(instructions, ofLibrary);
    for (const Instruction *each : instructions)
      names.push_back(each->record->name());
  }

  std::vector<const Instruction *> instructions;
  std::vector<llvm::StringRef> names;
};

/// No instruction is read unless the target has a register class, so a record's role is not enough.
const Instruction *findInstruction(const PatternContext &context, llvm::StringRef name) {
  const Record *record = context.catalog.records().findDef(name);
  llvm::ArrayRef<const Instruction *> all = context.instructions.all();
  const auto *found =
      llvm::find_if(all, [&](const Instruction *each) { return each->record == record; });
  return found == all.end() ? nullptr : *found;
}

} // namespace

reply::NamePage InstructionQueries::listInstructions(const std::string &filter,
                                                     const std::string &selected, uint32_t offset,
                                                     uint32_t limit) {
  const auto &order = state().derived<InstructionOrder>();
  return pageOfMatches(order.names, filter, selected, {offset, limit}, [&](uint32_t entry) {
    return reply::Name{reply::NameKind::Instruction, order.names[entry].str(),
                       signatureLine(*order.instructions[entry]->operandList)};
  });
}

std::optional<reply::InstructionDetail> InstructionQueries::instruction(const std::string &name) {
  PatternContext &context = state().patterns().context();
  const Instruction *found = findInstruction(context, name);
  if (!found)
    return std::nullopt;
  RecordReader reader(context.catalog, *found->record);
  reply::InstructionDetail detail;
  detail.name = name;
  detail.place = placeOf(context.catalog.sources(), found->record->span());
  detail.assembly = textIn(reader, "AsmString");
  detail.constraints = textIn(reader, "Constraints");
  for (Value predicate : reader.records(context.fields.predicates))
    detail.predicates.push_back(predicate.asRecord()->name().str());
  detail.operands = operandRows(context, *found);
  detail.isVariadic = found->operandList->isVariadic;
  FlagReasons reasons(state().backend(), *found);
  for (Effect effect : allEffects)
    detail.flags.push_back(reasons.of(effect));
  detail.inference = reasons.inference();
  if (found->fault)
    detail.fault = found->fault->message;
  return detail;
}

reply::NamePage InstructionQueries::patternsProducing(const std::string &name, bool atRoot,
                                                      const std::string &mode, uint32_t offset,
                                                      uint32_t limit) {
  const Instruction *found = findInstruction(state().patterns().context(), name);
  if (!found)
    return {};
  PatternList list = state().patternList();
  PatternPositions positions =
      patternUsesOf(state()).producing(*found, atRoot ? ResultPart::Root : ResultPart::Inside);
  auto sizeThenPlace = [all = state().patterns().patterns()](uint32_t position) {
    return std::pair(all[position]->instructions.size(), position);
  };
  std::ranges::sort(positions, {}, sizeThenPlace);
  return pageOfPatterns(list, list.inMode(positions, mode), {offset, limit});
}

} // namespace tdlens
