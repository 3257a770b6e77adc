#include "core/workspace/instructions/operand_rows.h"

#include "core/workspace/places.h"
#include "core/workspace/type_writer.h"

namespace tdlens {
namespace {

using reply::OperandRole;

/// An anonymous operand mostly wraps a register class, which is its first argument.
std::string briefName(const Record &record) {
  Value instance = record.instance();
  if (!instance)
    return record.name().str();
  size_t argumentCount = instance.elements().size() / 2;
  const Record *first = argumentCount == 0 ? nullptr : instance[1].asRecord();
  std::string arguments = first ? first->name().str() : "";
  if (argumentCount > (first ? 1 : 0))
    arguments += first ? ", …" : "…";
  return instance.type()->text() + "<" + arguments + ">";
}

reply::OperandRow rowOf(const PatternContext &context, OperandRole role, Value name,
                        const Record &record, TypeSet types) {
  return {role,
          isNamed(name) ? name.string().str() : "",
          record.name().str(),
          briefName(record),
          describeTypes(context, types),
          {}};
}

void addExplicit(const PatternContext &context, const InstructionSymbol &symbol,
                 std::vector<reply::OperandRow> &rows) {
  for (auto [operand, entry] :
       llvm::zip(symbol.instruction->operandList->operands, symbol.signature)) {
    rows.push_back(rowOf(context, operand.isInOuts ? OperandRole::Output : OperandRole::Input,
                         operand.name, *operand.record, entry.whole->types));
    if (entry.whole->hasDefault)
      rows.back().note = entry.isOverridable ? "has a default" : "always takes its default";
    for (auto [index, part] : llvm::enumerate(entry.parts)) {
      Value names = operand.partNames ? operand.partNames : operand.parts;
      rows.push_back(rowOf(context, OperandRole::Part, names.dagArgumentNames()[index],
                           *part->record, part->types));
    }
  }
}

void addImplicit(PatternContext &context, const Record &instruction, OperandRole role,
                 std::vector<reply::OperandRow> &rows) {
  RecordReader reader(context.catalog, instruction);
  for (Value listed : reader.records(role == OperandRole::ImplicitDef ? "Defs" : "Uses")) {
    const Record &record = *listed.asRecord();
    rows.push_back(rowOf(context, role, {}, record, context.symbols.argument(record).types));
  }
}

} // namespace

std::vector<reply::OperandRow> operandRows(PatternContext &context,
                                           const Instruction &instruction) {
  std::vector<reply::OperandRow> rows;
  const Symbol &head = context.symbols.head(*instruction.record);
  if (!head.is(SymbolKind::Instruction))
    return rows;
  const auto &symbol = head.as<InstructionSymbol>();
  addExplicit(context, symbol, rows);
  size_t firstDef = rows.size();
  addImplicit(context, *instruction.record, OperandRole::ImplicitDef, rows);
  if (!symbol.implicitResult.isUnknown())
    rows[firstDef].note = "one more result in patterns";
  addImplicit(context, *instruction.record, OperandRole::ImplicitUse, rows);
  return rows;
}

std::string signatureLine(const OperandList &list) {
  llvm::SmallVector<std::string> outputs, inputs;
  for (const InstructionOperand &operand : list.operands)
    (operand.isInOuts ? outputs : inputs).push_back(briefName(*operand.record));
  if (list.isVariadic)
    inputs.emplace_back("…");
  if (outputs.empty() && inputs.empty())
    return "no operands";
  return onOneLine(llvm::join(outputs, ", ") + " ← " + llvm::join(inputs, ", "));
}

} // namespace tdlens
