#include "core/target/instructions.h"

#include "core/source/limits.h"
#include "core/target/operand_constraints.h"

namespace tdlens {
namespace {

/// The selector needs none of these, but `llvm-tblgen` refuses an instruction that leaves one
/// unset.
constexpr std::array requiredFields = {
    "AsmString",
    "CodeSize",
    "FastISelShouldIgnore",
    "Namespace",
    "canFoldAsLoad",
    "hasCtrlDep",
    "hasDelaySlot",
    "hasExtraDefRegAllocReq",
    "hasExtraSrcRegAllocReq",
    "hasNoSchedulingInfo",
    "hasPostISelHook",
    "isAdd",
    "isAsCheapAsAMove",
    "isAuthenticated",
    "isBarrier",
    "isBitcast",
    "isBranch",
    "isCall",
    "isCodeGenOnly",
    "isCommutable",
    "isCompare",
    "isConvergent",
    "isConvertibleToThreeAddress",
    "isEHScopeReturn",
    "isExtractSubreg",
    "isIndirectBranch",
    "isInsertSubreg",
    "isMeta",
    "isMoveImm",
    "isMoveReg",
    "isNotDuplicable",
    "isPreISelOpcode",
    "isPredicable",
    "isPseudo",
    "isReMaterializable",
    "isRegSequence",
    "isReturn",
    "isSelect",
    "isTerminator",
    "isTrap",
    "isUnpredicable",
    "mayRaiseFPException",
    "usesCustomInserter",
    "variadicOpsAreDefs",
};

bool hasOperator(Value dag, llvm::StringRef name) {
  const Record *op = dag.dagOperator().asRecord();
  return op && op->name() == name;
}

/// Names must differ among operands and their parts alike.
class OperandNames {
public:
  OperandNames(RecordReader &reader, const Instructions &instructions)
      : reader_(reader), instructions_(instructions) {}

  /// `owner` is the operand that has the name, or whose part has it.
  void add(Value name, Value named, const InstructionOperand &owner,
           llvm::function_ref<ValuePath()> path) {
    if (!isNamed(name)) {
      reader_.fail(Code::BadOperandList, path(), "operand " + quoted(named) + " needs a name");
      return;
    }
    auto [first, isNew] = seen_.try_emplace(name, &owner);
    if (isNew)
      return;
    if (Diagnostic *fault =
            reader_.fail(Code::BadOperandList, path(),
                         quoted(reader_.subject()) + " has two operands named " + quotedName(name)))
      reader_.catalog().note(*fault, instructions_.pathOf(reader_.subject(), *first->second),
                             "this is the first");
  }

  void addParts(const InstructionOperand &operand, const ValuePath &path) {
    size_t expected = operand.parts ? operand.parts.dagSize() : 0;
    if (expected == 0 || operand.partNames.dagSize() != expected)
      reader_.fail(Code::BadOperandList, path,
                   quoted(*operand.record) + " has " + counted(expected, "sub-operand") +
                       ", given " + counted(operand.partNames.dagSize(), "name"));
    for (auto [index, part] : llvm::enumerate(operand.partNames.dagArguments())) {
      ValuePath partPath = path.then(PathStep::dagArgument(index));
      if (!part.is(ValueKind::Unset))
        reader_.fail(Code::BadOperandList, partPath,
                     "a sub-operand is named by `$name` alone, without " + quoted(part));
      add(operand.partNames.dagArgumentNames()[index], part, operand, [&] { return partPath; });
    }
  }

private:
  RecordReader &reader_;
  const Instructions &instructions_;
  llvm::SmallDenseMap<Value, const InstructionOperand *, 32> seen_;
};

} // namespace

const char *fieldOf(Effect effect) {
  constexpr std::array fields = {"mayLoad", "mayStore", "hasSideEffects"};
  return fields[static_cast<size_t>(effect)];
}

Instructions::Instructions(Catalog &catalog)
    : catalog_(catalog), outs_(catalog, "OutOperandList"), ins_(catalog, "InOperandList"),
      constraints_(catalog, "Constraints"), defs_(catalog, "Defs"), uses_(catalog, "Uses"),
      pattern_(catalog, "Pattern"), effectFields_{FieldName(catalog, fieldOf(Effect::Load)),
                                                  FieldName(catalog, fieldOf(Effect::Store)),
                                                  FieldName(catalog, fieldOf(Effect::Other))},
      required_(catalog, requiredFields), byRecord_(catalog.store()),
      operandParts_(catalog.store()) {}

void Instructions::readFrom(uint32_t firstIndex) {
  catalog_.store().onRollBack([this, count = all_.size()] { all_.resize(count); });
  for (const Record *record : catalog_.inOrder(Role::Instruction, firstIndex)) {
    all_.push_back(&byRecord_.insert(*record, &read(*record)));
    catalog_.report(all_.back()->fault);
  }
}

const Instruction &Instructions::read(const Record &record) {
  RecordReader reader(catalog_, record);
  Instruction &made = *catalog_.store().make<Instruction>();
  made.record = &record;
  made.index = all_.size();
  made.operandList = readOperandList(reader);
  if (catalog_.is(record, Role::SpecializedPseudo))
    made.standsInFor = reader.record("Instruction");
  required_.check(reader);

  reader.requireRecords(uses_);
  if (llvm::ArrayRef<Value> defs = reader.records(defs_); !defs.empty())
    made.firstImplicitDef = defs.front().asRecord();
  if (Value list = reader.optional(pattern_); list.is(ValueKind::List) && !list.elements().empty())
    made.pattern = list;
  for (auto [effect, field] : llvm::zip(allEffects, effectFields_)) {
    std::optional<bool> flag = reader.optionalBit(field);
    made.stated.addIf(flag.has_value(), effect);
    made.statedTrue.addIf(flag == true, effect);
  }
  made.fault = reader.fault();
  return made;
}

const OperandList *Instructions::readOperandList(RecordReader &reader) {
  std::tuple key{reader.dag(outs_), reader.dag(ins_),
                 reader.require(constraints_, ValueKind::String)};
  if (reader.fault())
    return &brokenList_;
  if (const OperandList *known = operandLists_.lookup(key))
    return known;

  OperandList list;
  llvm::SmallVector<InstructionOperand, 16> operands;
  appendOperands(reader, true, list, operands);
  list.outputCount = operands.size();
  appendOperands(reader, false, list, operands);
  if (operands.size() > limits::nodeWidth)
    reader.fail(Code::LimitReached, reader.path(),
                "an instruction may have at most " + counted(limits::nodeWidth, "operand"));

  OperandNames names(reader, *this);
  for (const InstructionOperand &operand : operands) {
    auto path = [&] { return pathOf(reader.subject(), operand); };
    names.add(operand.name, operand.record->value(), operand, path);
    if (operand.partNames)
      names.addParts(operand, path());
  }
  list.operands = operands;
  if (!reader.fault())
    checkOperandConstraints(reader, std::get<2>(key).string(), list);
  if (reader.fault())
    return &brokenList_;

  Store &store = catalog_.store();
  list.operands = store.copy(list.operands);
  const OperandList *kept = store.make<OperandList>(list);
  store.insert(operandLists_, key, kept);
  return kept;
}

void Instructions::appendOperands(RecordReader &reader, bool isOuts, OperandList &list,
                                  llvm::SmallVectorImpl<InstructionOperand> &operands) {
  FieldName field = isOuts ? outs_ : ins_;
  llvm::StringRef keyword = isOuts ? "outs" : "ins";
  Value dag = reader.dag(field);
  if (!hasOperator(dag, keyword))
    reader.fail(Code::BadOperandList, reader.path(field).then(PathStep::dagOperator()),
                quoted(field.text) + " must start with " + quoted(keyword) + ", not " +
                    quoted(dag.dagOperator()));

  for (auto [position, written] : llvm::enumerate(dag.dagArguments())) {
    InstructionOperand operand;
    operand.name = dag.dagArgumentNames()[position];
    operand.isInOuts = isOuts;
    operand.position = position;
    operand.partNames = written.is(ValueKind::Dag) ? written : Value();
    const Record *record = (operand.partNames ? written.dagOperator() : written).asRecord();
    operand.record = record;
    if (record &&
        (catalog_.is(*record, Role::RegisterOperand) || catalog_.is(*record, Role::Operand))) {
      operand.parts = reader.take(partsOf(*record));
    } else if (record && record->name() == "variable_ops") {
      list.isVariadic = true;
      continue;
    } else if (!record || !(catalog_.is(*record, Role::RegisterClassLike) ||
                            catalog_.is(*record, Role::PointerOperand) ||
                            catalog_.is(*record, Role::UntypedOperand))) {
      reader.fail(Code::BadOperandList, pathOf(reader.subject(), operand),
                  quoted(written) + " is neither an `Operand` nor a register class");
      continue;
    }
    operands.push_back(operand);
  }
}

Checked<Value> Instructions::partsOf(const Record &operand) {
  if (const Checked<Value> *known = operandParts_.lookup(operand))
    return *known;
  RecordReader reader(catalog_, operand);
  for (const char *field : {"PrintMethod", "OperandType", "OperandNamespace", "EncoderMethod"})
    reader.string(field);
  Value parts = catalog_.is(operand, Role::RegisterOperand) ? Value() : reader.dag("MIOperandInfo");
  if (parts && !hasOperator(parts, "ops"))
    reader.fail(Code::BadOperandList, reader.path("MIOperandInfo").then(PathStep::dagOperator()),
                "`MIOperandInfo` must start with `ops`, not " + quoted(parts.dagOperator()));
  return operandParts_.insert(operand,
                              catalog_.store().make<Checked<Value>>(parts, reader.fault()));
}

ValuePath Instructions::pathOf(const Record &instruction, const InstructionOperand &operand) const {
  return RecordReader(catalog_, instruction)
      .path(operand.isInOuts ? outs_ : ins_)
      .then(PathStep::dagArgument(operand.position));
}

} // namespace tdlens
