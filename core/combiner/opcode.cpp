#include "core/combiner/opcode.h"

#include "core/combiner/review.h"

namespace tdlens::combiner {
namespace {

DeclaredOperand declare(RecordReader &owner, const Record &record, ValuePath path) {
  Catalog &catalog = owner.catalog();
  DeclaredOperand declared{"MCOI::OPERAND_UNKNOWN", &record, std::move(path)};
  if (catalog.is(record, Role::Operand) || catalog.is(record, Role::RegisterOperand)) {
    RecordReader reader(catalog, record);
    declared.category =
        (reader.string("OperandNamespace") + "::" + reader.string("OperandType")).str();
    owner.fail(reader.fault());
  } else if (catalog.is(record, Role::RegisterClassLike)) {
    declared.category = "MCOI::OPERAND_REGISTER";
  }
  return declared;
}

/// Returns whether the list ends in `variable_ops`.
bool readOperands(RecordReader &reader, FieldName field, Opcode &opcode,
                  std::vector<DeclaredOperand> &operands) {
  Value dag = reader.dag(field);
  if (!dag)
    return false;
  bool isGeneric = reader.catalog().isA(reader.subject(), "GenericInstruction");
  for (auto [index, written] : llvm::enumerate(dag.dagArguments())) {
    // Whatever is wrong with the list is reported with the instruction.
    const Record *record =
        (written.is(ValueKind::Dag) ? written.dagOperator() : written).asRecord();
    if (isDef(written, "variable_ops")) {
      opcode.isVariadic = true;
    } else if (record) {
      DeclaredOperand &added = operands.emplace_back(
          declare(reader, *record, reader.path(field).then(PathStep::dagArgument(index))));
      added.isNeverRegister =
          added.category == "MCOI::OPERAND_IMMEDIATE" ||
          (isGeneric && !added.isGeneric() && added.category != "MCOI::OPERAND_REGISTER");
    }
  }
  return dag.dagSize() > 0 && isDef(dag.dagArguments().back(), "variable_ops");
}

Opcode readInstruction(RecordReader &reader) {
  Opcode opcode;
  opcode.instruction = &reader.subject();
  opcode.qualifiedName = (reader.string("Namespace") + "::" + reader.subject().name()).str();
  auto flag = [&](FieldName name) { return reader.optionalBit(name) == true; };
  bool outputsRunOn = readOperands(reader, "OutOperandList", opcode, opcode.outputs);
  readOperands(reader, "InOperandList", opcode, opcode.inputs);
  opcode.extrasAreOutputs = opcode.isVariadic && (outputsRunOn || flag("variadicOpsAreDefs"));
  opcode.touchesMemory = flag("mayLoad") || flag("mayStore");
  opcode.isCommutative = flag("isCommutable");

  opcode.extra.category = "extra";
  if (const Record *type = reader.optional("variadicOpsType").asRecord())
    opcode.extra = declare(reader, *type, reader.path("variadicOpsType"));
  return opcode;
}

Opcode readIntrinsic(RecordReader &reader) {
  Catalog &catalog = reader.catalog();
  llvm::ArrayRef<Value> properties = reader.records("IntrProperties");
  auto has = [&](llvm::StringRef name) {
    return llvm::any_of(properties, [&](Value each) { return isDef(each, name); });
  };
  std::string carrier = std::string("G_INTRINSIC") + (has("IntrConvergent") ? "_CONVERGENT" : "") +
                        (has("IntrHasSideEffects") ? "_W_SIDE_EFFECTS" : "");
  const Record *instruction = catalog.records().findDef(carrier);
  if (!instruction || !catalog.is(*instruction, Role::Instruction)) {
    reader.fail(Code::BadCombinePattern, reader.path(),
                "there is no instruction " + quoted(carrier) + " to carry this intrinsic");
    return {};
  }
  Opcode opcode = reader.take(readOpcode(catalog, *instruction));
  opcode.intrinsic = &reader.subject();
  opcode.isCommutative = has("Commutative");
  opcode.extrasAreOutputs = false;
  opcode.extra = {};
  opcode.outputs.assign(reader.list("RetTypes").size(), {});
  opcode.inputs.assign(reader.list("ParamTypes").size(), {});
  for (Value property : properties) {
    int64_t position =
        RecordReader(catalog, *property.asRecord()).optional("ArgNo").asInteger().value_or(0);
    if (catalog.isA(*property.asRecord(), "ImmArg") && position >= 1 &&
        std::cmp_less_equal(position, opcode.inputs.size()))
      opcode.inputs[position - 1].isNeverRegister = true;
  }

  opcode.intrinsicName = reader.string("LLVMName");
  if (opcode.intrinsicName.empty()) {
    opcode.intrinsicName = "llvm." + reader.subject().name().split('_').second.str();
    llvm::replace(opcode.intrinsicName, '_', '.');
  }
  return opcode;
}

} // namespace

bool DeclaredOperand::isGeneric() const {
  return !category.empty() && llvm::StringRef(category).drop_back().ends_with("OPERAND_GENERIC_");
}

Checked<Opcode> readOpcode(Catalog &catalog, const Record &record) {
  RecordReader reader(catalog, record);
  Opcode opcode =
      catalog.is(record, Role::Instruction) ? readInstruction(reader) : readIntrinsic(reader);
  return {std::move(opcode), reader.fault()};
}

} // namespace tdlens::combiner
