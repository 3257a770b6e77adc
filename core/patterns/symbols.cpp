#include "core/patterns/symbols.h"

#include "core/patterns/fragment_predicates.h"
#include "core/patterns/type_profiles.h"
#include "core/source/limits.h"

#include "llvm/ADT/StringSwitch.h"

namespace tdlens {
namespace {

Builtin builtinOperator(llvm::StringRef name) {
  return llvm::StringSwitch<Builtin>(name)
      .Case("imm", Builtin::Immediate)
      .Case("fpimm", Builtin::FloatImmediate)
      .Cases({"bb", "mcsym", "tblockaddress", "tconstpool", "texternalsym", "tframeindex",
              "tglobaladdr", "tglobaltlsaddr", "timm", "tjumptable", "vt"},
             Builtin::TargetLeaf)
      .Case("bitconvert", Builtin::Bitconvert)
      .Cases({"and", "or"}, Builtin::Mask)
      .Cases({"intrinsic_void", "intrinsic_w_chain", "intrinsic_wo_chain"}, Builtin::IntrinsicCall)
      .Default(Builtin::None);
}

bool isPointerClass(const Catalog &catalog, const Record &record) {
  return catalog.dialect().typesPointerOperands && catalog.is(record, Role::PointerOperand);
}

/// A record with several roles is a leaf of the first kind that fits.
SymbolKind leafKind(const Catalog &catalog, const Record &record) {
  constexpr std::array<std::pair<Role, SymbolKind>, 8> kinds = {{
      {Role::RegisterOperand, SymbolKind::RegisterOperand},
      {Role::RegisterClass, SymbolKind::RegisterClass},
      {Role::RegisterClassByMode, SymbolKind::RegisterClassByMode},
      {Role::Register, SymbolKind::Register},
      {Role::SubRegisterIndex, SymbolKind::SubRegisterIndex},
      {Role::ValueType, SymbolKind::ValueType},
      {Role::ConditionCode, SymbolKind::ConditionCode},
      {Role::ComplexPattern, SymbolKind::ComplexLeaf},
  }};
  for (auto [role, kind] : kinds)
    if (catalog.is(record, role))
      return kind;
  if (isPointerClass(catalog, record))
    return SymbolKind::PointerClass;
  return llvm::StringSwitch<SymbolKind>(record.name())
      .Case("node", SymbolKind::Parameter)
      .Case("srcvalue", SymbolKind::SourceValue)
      .Cases({"immAllOnesV", "immAllZerosV"}, SymbolKind::ConstantVector)
      .Cases({"zero_reg", "undef_tied_input"}, SymbolKind::NoRegister)
      .Default(catalog.is(record, Role::Operand) ? SymbolKind::Operand : SymbolKind::BadLeaf);
}

uint32_t widthOfOperand(RecordReader &reader) {
  bool isOperand = reader.catalog().is(reader.subject(), Role::Operand);
  Value parts = isOperand ? reader.dag("MIOperandInfo") : Value();
  return parts ? std::max<size_t>(parts.dagSize(), 1) : 1;
}

/// `byMode` chooses the class `chosen` in a mode for which one of that class's types has no entry.
Fault lackOfChoice(Catalog &catalog, const Record &byMode, const Record &chosen, size_t typeIndex,
                   llvm::StringRef mode) {
  RecordReader reader(catalog, chosen);
  const Record &type = *reader.records("RegTypes")[typeIndex].asRecord();
  return &catalog
              .fault(Code::BadHardwareMode, catalog.locate(reader.path("RegTypes", typeIndex)),
                     quoted(type) + " has no type in " + quoted(mode) + ", but " + quoted(chosen) +
                         " needs one there")
              .note(catalog.locate(RecordReader(catalog, type).path("Modes")),
                    quoted(type) + " has a type only in these modes")
              .note(catalog.locate(RecordReader(catalog, byMode).path("Objects")),
                    quoted(byMode) + " is " + quoted(chosen) + " in " + quoted(mode));
}

} // namespace

Symbols::Symbols(Catalog &catalog, Target &target, const Instructions &instructions,
                 const Intrinsics &intrinsics, TypeSets &typeSets, TypeRules &rules)
    : catalog_(catalog), target_(target), instructions_(instructions), intrinsics_(intrinsics),
      typeSets_(typeSets), rules_(rules), intrinsicType_(catalog, "VT"),
      arguments_(catalog.store()), heads_(catalog.store()), operands_(catalog.store()),
      profiles_(catalog.store()), valueTypes_(catalog.store()) {
  variable_.kind = SymbolKind::Variable;
}

template <typename Derived> Derived &Symbols::make(SymbolKind kind, const Record *record) {
  Derived &symbol = *new (catalog_.store().allocate(sizeof(Derived))) Derived();
  symbol.kind = kind;
  symbol.record = record;
  return symbol;
}

const Symbol &Symbols::integer(int64_t number) {
  if (const Symbol *known = integers_.lookup({number, 0}))
    return *known;
  auto &symbol = make<Symbol>(SymbolKind::Integer, nullptr);
  symbol.number = number;
  catalog_.store().insert(integers_, {number, 0}, &symbol);
  return symbol;
}

const Symbol &Symbols::makeArgument(const Record &record) {
  if (catalog_.is(record, Role::Operator) || catalog_.is(record, Role::Fragment))
    return head(record);
  RecordReader reader(catalog_, record);
  auto &symbol = make<Symbol>(leafKind(catalog_, record), &record);
  readLeaf(reader, symbol);
  symbol.fault = reader.fault();
  return symbol;
}

void Symbols::readLeaf(RecordReader &reader, Symbol &symbol) {
  const Record &record = reader.subject();
  const ValueTypes::Known &known = target_.valueTypes().known();
  switch (symbol.kind) {
  case SymbolKind::RegisterOperand:
    symbol.types = typesOfClass(reader, reader.record("RegClass"));
    break;
  case SymbolKind::RegisterClass:
    symbol.typesIfUnnamed = typeSets_.uniform({known.i32});
    [[fallthrough]];
  case SymbolKind::RegisterClassByMode:
    symbol.types = typesOfClass(reader, &record);
    break;
  case SymbolKind::Register:
    symbol.types = typeSets_.unionOf(target_.typesOfRegister(record));
    break;
  case SymbolKind::SubRegisterIndex:
    symbol.types = typeSets_.uniform({known.i32});
    break;
  case SymbolKind::ValueType:
    symbol.typesIfUnnamed = typeSets_.uniform({known.other});
    symbol.types = typesOfValueType(reader, record);
    break;
  case SymbolKind::ConditionCode:
    symbol.types = typeSets_.uniform({known.other});
    break;
  case SymbolKind::ComplexLeaf:
    readComplexPattern(reader, symbol);
    break;
  case SymbolKind::PointerClass:
    symbol.types = typeSets_.uniform({known.integerPointer});
    symbol.width = widthOfOperand(reader);
    break;
  case SymbolKind::Operand:
    symbol.types = typesInField(reader, "Type");
    symbol.width = widthOfOperand(reader);
    break;
  default:
    break;
  }
}

void Symbols::readComplexPattern(RecordReader &reader, Symbol &symbol) {
  symbol.types = typesInField(reader, "Ty");
  symbol.properties = readNodeProperties(reader);
  symbol.width = reader.integer("NumOperands");
  int64_t complexity = reader.integer("Complexity");
  symbol.number = complexity == -1 ? int64_t{symbol.width} * 3 : complexity;
  reader.string("SelectFunc");
  reader.requireRecords("RootNodes");
}

const Symbol &Symbols::makeHead(const Record &record) {
  RecordReader reader(catalog_, record);
  auto is = [&](Role role) { return catalog_.is(record, role); };
  Symbol *symbol = nullptr;
  if (is(Role::ValueType)) {
    symbol = &make<Symbol>(SymbolKind::Cast, &record);
    symbol->types = typesOfValueType(reader, record);
  } else if (is(Role::Intrinsic)) {
    symbol = &makeIntrinsic(reader);
  } else if (is(Role::Fragment)) {
    symbol = &makeFragment(reader);
  } else if (is(Role::Operator)) {
    symbol = &makeOperator(reader);
  } else if (is(Role::Instruction)) {
    symbol = &makeInstruction(reader);
  } else if (is(Role::ComplexPattern)) {
    symbol = &make<Symbol>(SymbolKind::ComplexPattern, &record);
    readComplexPattern(reader, *symbol);
    // With operands, it says nothing of effects, and `untyped` says nothing of its type.
    symbol->properties = {};
    if (symbol->types == typeSets_.uniform({target_.valueTypes().known().untyped}))
      symbol->types = {};
  } else if (is(Role::Transform)) {
    symbol = &make<Symbol>(SymbolKind::Transform, &record);
    reader.record("Opcode");
    reader.string("XFormFunction");
  } else if (record.name() == "set") {
    symbol = &make<Symbol>(SymbolKind::Set, &record);
    symbol->resultCount = 0;
  } else if (record.name() == "implicit" && catalog_.dialect().hasImplicit) {
    symbol = &make<Symbol>(SymbolKind::Clobbers, &record);
    symbol->resultCount = 0;
  } else {
    symbol = &make<Symbol>(SymbolKind::BadOperator, &record);
  }
  symbol->fault = reader.fault();
  return heads_.insert(record, symbol);
}

Symbol &Symbols::makeOperator(RecordReader &reader) {
  auto &symbol = make<OperatorSymbol>(SymbolKind::Operator, &reader.subject());
  symbol.builtin = builtinOperator(reader.subject().name());
  symbol.properties = readNodeProperties(reader);
  symbol.nodeClass = reader.string("SDClass");
  reader.string("Opcode");
  if (Value flags = reader.optional("TSFlags"); flags && !flags.asInteger())
    reader.integer("TSFlags");
  if (const Record *record = reader.record("TypeProfile")) {
    const TypeProfile *profile = profiles_.lookup(*record);
    if (!profile)
      profile = &profiles_.insert(
          *record, catalog_.store().make<TypeProfile>(readTypeProfile(*this, *record)));
    symbol.profile = *profile;
    symbol.resultCount = profile->resultCount;
    reader.fail(profile->fault);
  }
  return symbol;
}

Symbol &Symbols::makeIntrinsic(RecordReader &reader) {
  const Intrinsic &intrinsic = intrinsics_.of(reader.subject());
  reader.fail(intrinsic.fault);
  auto &symbol = make<IntrinsicSymbol>(SymbolKind::Intrinsic, intrinsic.record);
  symbol.intrinsic = &intrinsic;
  symbol.resultCount = intrinsic.resultCount;
  symbol.properties.effects = intrinsic.behaviour.effects;
  symbol.properties.isCommutative = intrinsic.behaviour.isCommutative;
  llvm::SmallVector<TypeSet, 16> signature;
  for (Value type : intrinsic.types) {
    RecordReader typeReader(catalog_, *type.asRecord());
    signature.push_back(typesInField(typeReader, intrinsicType_));
    reader.fail(typeReader.fault());
  }
  symbol.signature = catalog_.store().copy<TypeSet>(signature);
  return symbol;
}

Symbol &Symbols::makeInstruction(RecordReader &reader) {
  const Instruction &instruction = instructions_.of(reader.subject());
  reader.fail(instruction.fault);
  auto &symbol = make<InstructionSymbol>(SymbolKind::Instruction, instruction.record);
  symbol.instruction = &instruction;
  symbol.builtin = llvm::StringSwitch<Builtin>(instruction.record->name())
                       .Case("INSERT_SUBREG", Builtin::InsertSubRegister)
                       .Case("REG_SEQUENCE", Builtin::RegisterSequence)
                       .Default(Builtin::None);
  symbol.signature = signatureOf(*instruction.operandList);
  symbol.firstInput = instruction.operandList->outputCount;
  symbol.resultCount =
      llvm::count_if(symbol.signature.take_front(symbol.firstInput),
                     [](const SignatureEntry &entry) { return !entry.whole->hasDefault; });
  if (!instruction.firstImplicitDef)
    return symbol;
  llvm::ArrayRef<ModalType> types = target_.typesOfRegister(*instruction.firstImplicitDef);
  if (types.size() == 1 && isUniform(types.front()) &&
      types.front().front().type != target_.valueTypes().known().other) {
    symbol.implicitResult = argument(*instruction.firstImplicitDef).types;
    ++symbol.resultCount;
  }
  return symbol;
}

llvm::ArrayRef<SignatureEntry> Symbols::signatureOf(const OperandList &list) {
  if (auto known = signatures_.find(&list); known != signatures_.end())
    return known->second;
  Store &store = catalog_.store();
  llvm::SmallVector<SignatureEntry, 16> entries;
  for (const InstructionOperand &declared : list.operands) {
    llvm::SmallVector<const OperandSymbol *> parts;
    // A part that is not a record fails like any other that cannot be an operand: `ops` is one.
    for (Value part : declared.parts ? declared.parts.dagArguments() : llvm::ArrayRef<Value>())
      parts.push_back(
          &operand(*(part.asRecord() ? part : declared.parts.dagOperator()).asRecord()));
    entries.push_back({&operand(*declared.record), store.copy<const OperandSymbol *>(parts)});
  }
  for (SignatureEntry &entry : llvm::reverse(entries)) {
    if (!entry.whole->hasDefault)
      break;
    entry.isOverridable = true;
  }
  llvm::ArrayRef<SignatureEntry> kept = store.copy<SignatureEntry>(entries);
  store.insert(signatures_, &list, kept);
  return kept;
}

const OperandSymbol &Symbols::operand(const Record &record) {
  if (const OperandSymbol *known = operands_.lookup(record))
    return *known;
  RecordReader reader(catalog_, record);
  auto is = [&](Role role) { return catalog_.is(record, role); };
  OperandSymbol &symbol = *catalog_.store().make<OperandSymbol>();
  symbol.record = &record;
  if (is(Role::UntypedOperand))
    symbol.types = {};
  else if (is(Role::Operand))
    symbol.types = typesInField(reader, "Type");
  else if (isPointerClass(catalog_, record))
    symbol.types = typeSets_.uniform({target_.valueTypes().known().integerPointer});
  else if (is(Role::RegisterClassLike))
    symbol.types = typesOfClass(reader, &record);
  else if (is(Role::RegisterOperand))
    symbol.types = typesOfClass(reader, reader.record("RegClass"));
  else
    symbol.isTypeless = true;
  if (Value defaults = is(Role::OperandWithDefaults) ? reader.dag("DefaultOps") : Value())
    symbol.hasDefault = defaults.dagSize() != 0;
  symbol.fault = reader.fault();
  return operands_.insert(record, &symbol);
}

Symbol &Symbols::makeFragment(RecordReader &reader) {
  const Record &record = reader.subject();
  auto &symbol = make<FragmentSymbol>(SymbolKind::Fragment, &record);
  // Its alternatives may lead back to it.
  heads_.insert(record, &symbol);
  symbol.isOutput = catalog_.is(record, Role::OutputFragment);
  readFragmentPredicate(reader, symbol);
  if (Value operands = reader.dag("Operands"))
    symbol.parameters = operands.dagArgumentNames();
  if (const Record *transform = reader.record("OperandTransform"))
    if (Value code = RecordReader(catalog_, *transform).optional("XFormFunction");
        code.is(ValueKind::String) && !code.string().empty())
      symbol.transform = &head(*transform);
  uint16_t resultCount = 0;
  for (Value alternative : reader.list("Fragments"))
    resultCount = std::max(resultCount, countWrittenResults(alternative));
  symbol.resultCount = resultCount;
  return symbol;
}

uint16_t Symbols::countWrittenResults(Value alternative) {
  if (!alternative.is(ValueKind::Dag))
    return 1;
  Value op = alternative.dagOperator();
  if (op.is(ValueKind::List))
    return std::min<size_t>(op.elements().size(), limits::nodeWidth);
  return op.asRecord() ? head(*op.asRecord()).resultCount : 1;
}

TypeSet Symbols::typesInField(RecordReader &reader, FieldName field) {
  const Record *type = reader.record(field);
  return type ? typesOfValueType(reader, *type) : TypeSet();
}

TypeSet Symbols::typesOfValueType(RecordReader &reader, const Record &record) {
  const Checked<TypeSet> *known = valueTypes_.lookup(record);
  if (!known) {
    Checked<ModalType> type = target_.valueTypes().read(record);
    known = &valueTypes_.insert(
        record, catalog_.store().make<Checked<TypeSet>>(typeSets_.unionOf(type.value), type.fault));
  }
  return reader.take(*known);
}

TypeSet Symbols::typesOfClass(RecordReader &reader, const Record *record) {
  if (!record)
    return {};
  if (catalog_.is(*record, Role::RegisterClassByMode))
    return typesOfClassByMode(reader, *record);
  const RegisterClass *found = reader.take(target_.usableClass(*record));
  return found ? typeSets_.unionOf(found->types) : TypeSet();
}

TypeSet Symbols::typesOfClassByMode(RecordReader &reader, const Record &record) {
  ModalTypes entries;
  for (auto [mode, object] : reader.take(target_.modes().choices(record))) {
    const RegisterClass *chosen = reader.take(target_.usableClass(*object));
    if (!chosen)
      continue;
    for (auto [index, modal] : llvm::enumerate(chosen->types)) {
      if (std::optional<ValueTypeId> type = typeIn(modal, mode))
        insertSorted(entries.entry(mode), *type);
      else
        reader.fail(lackOfChoice(catalog_, record, *object, index, target_.modes().name(mode)));
    }
  }
  return typeSets_.intern(entries);
}

} // namespace tdlens
