#include "core/target/value_types.h"

#include "core/source/limits.h"
#include "core/target/record_reader.h"

#include "llvm/ADT/StringSwitch.h"

namespace tdlens {

HardwareModes::HardwareModes(Catalog &catalog)
    : catalog_(catalog), records_{catalog.records().findDef("DefaultMode")} {
  for (const Record *record : catalog.byName(Role::HardwareMode)) {
    if (record == records_.front())
      continue;
    RecordReader reader(catalog, *record);
    for (Value predicate : reader.records("Predicates")) {
      RecordReader condition(catalog, *predicate.asRecord());
      condition.string("CondString");
      reader.fail(condition.fault());
    }
    if (records_.size() < limits::hardwareModes)
      records_.push_back(record);
    else
      reader.fail(Code::LimitReached, reader.path(),
                  "a target may have at most " + counted(limits::hardwareModes, "hardware mode"));
    catalog.report(reader.fault());
  }
  for (const Record *selection : catalog.inOrder(Role::ByMode)) {
    RecordReader reader(catalog, *selection);
    reader.requireRecords("Modes");
    reader.requireRecords("Objects");
    catalog.report(reader.fault());
  }
}

Checked<llvm::SmallVector<HardwareModes::Choice, 4>>
HardwareModes::choices(const Record &selection) const {
  RecordReader reader(catalog_, selection);
  llvm::ArrayRef<Value> modes = reader.records("Modes");
  llvm::ArrayRef<Value> objects = reader.records("Objects");
  if (modes.size() > objects.size())
    reader.fail(Code::BadHardwareMode, reader.path(),
                quoted(selection) + " has " + counted(objects.size(), "choice") + " for " +
                    counted(modes.size(), "mode"));

  llvm::SmallVector<Choice, 4> choices;
  ModeMask seen = 0;
  for (auto [index, named] : llvm::enumerate(modes.take_front(objects.size()))) {
    Mode mode = llvm::find(records_, named.asRecord()) - records_.begin();
    if (mode == size())
      continue;
    if ((seen & maskOf(mode)) != 0)
      reader.fail(Code::BadHardwareMode, reader.path("Modes", index),
                  quoted(selection) + " lists " + quoted(name(mode)) + " twice");
    else
      choices.push_back({mode, objects[index].asRecord()});
    seen |= maskOf(mode);
  }
  llvm::sort(choices, [](Choice left, Choice right) { return left.mode < right.mode; });
  return {std::move(choices), reader.fault()};
}

ValueTypes::ValueTypes(Catalog &catalog, const HardwareModes &modes)
    : catalog_(catalog), modes_(modes) {
  for (const Record *record : catalog.inOrder(Role::ValueType)) {
    if (catalog.is(*record, Role::ByMode))
      continue;
    if (std::optional<int64_t> number = numberOf(*record))
      numbered_.try_emplace(*number, record);
    else
      define(*record);
  }
  for (const Record *record : llvm::make_second_range(numbered_))
    define(*record);
  known_ = {add("Other"), add("i32"), add("Untyped"), add("isVoid"), add("iPTR"), add("cPTR")};
}

ValueTypeId ValueTypes::add(llvm::StringRef name) {
  auto [entry, isNew] = ids_.try_emplace(name, types_.size());
  if (isNew) {
    MachineType &type = types_.emplace_back();
    type.name = entry->first();
    type.element = entry->second;
    type.wildcard =
        llvm::StringSwitch<Wildcard>(name)
            .Case("iPTR", Wildcard::IntegerPointer)
            .Case("cPTR", Wildcard::CapabilityPointer)
            .Case("iAny", Wildcard::AnyInteger)
            .Case("fAny", Wildcard::AnyFloat)
            .Case("vAny", Wildcard::AnyVector)
            .Case("Any", Wildcard::Anything)
            .Default(name == catalog_.dialect().anyPointer ? Wildcard::AnyPointer : Wildcard::None);
  }
  return entry->second;
}

std::optional<int64_t> ValueTypes::numberOf(const Record &record) const {
  const char *field = catalog_.dialect().valueTypeNumber;
  return field ? RecordReader(catalog_, record).optional(field).asInteger() : std::nullopt;
}

llvm::StringRef ValueTypes::nameOf(RecordReader &reader) const {
  std::optional<int64_t> number = numberOf(reader.subject());
  auto first = number ? numbered_.find(*number) : numbered_.end();
  if (first == numbered_.end())
    return reader.string("LLVMName");
  Value name = RecordReader(catalog_, *first->second).optional("LLVMName");
  return name.is(ValueKind::String) ? name.string() : first->second->name();
}

void ValueTypes::define(const Record &record) {
  // Whatever is wrong with a value type is reported only if something uses it.
  RecordReader reader(catalog_, record);
  llvm::StringRef name = nameOf(reader);
  if (reader.fault() || ids_.contains(name))
    return;
  auto number = [&](FieldName field) { return reader.optional(field).asInteger().value_or(0); };

  MachineType &type = types_[add(name)];
  type.record = &record;
  type.bits = number("Size");
  type.isInteger = number("isInteger") != 0;
  type.isFloat = number("isFP") != 0;
  type.isVector = number("isVector") != 0;
  type.isScalableVector = number("isScalable") != 0;
  // The library has no field that says so of the predicate-as-counter type.
  type.hasScalableSize =
      type.isScalableVector || number("isRISCVVecTuple") != 0 || type.name == "aarch64svcount";
  type.isCapability = number("isCheriCapability") != 0;
  Value isNormal = reader.optional("isNormalValueType");
  type.isOrdinary = isNormal ? isNormal.asInteger() != 0 : type.wildcard == Wildcard::None;
  if (!type.isVector)
    return;
  type.lanes = number("nElem");
  if (const Record *element = reader.optional("ElementType").asRecord())
    if (Checked<ValueTypeId> id = readPlain(*element); !id.fault)
      type.element = id.value;
}

Checked<ValueTypeId> ValueTypes::readPlain(const Record &record) const {
  RecordReader reader(catalog_, record);
  if (catalog_.is(record, Role::ByMode))
    reader.fail(Code::BadHardwareMode, reader.path(),
                quoted(record) + " depends on the mode, so it cannot be one mode's choice");
  auto found = ids_.find(nameOf(reader));
  if (found != ids_.end())
    return {found->second, reader.fault()};
  reader.fail(Code::BadField, reader.path(), quoted(record) + " is not a value type");
  return {0, reader.fault()};
}

Checked<ModalType> ValueTypes::read(const Record &record) const {
  RecordReader reader(catalog_, record);
  ModalType type;
  if (catalog_.is(record, Role::ByMode)) {
    for (auto [mode, object] : reader.take(modes_.choices(record)))
      type.push_back({mode, reader.take(readPlain(*object))});
  } else {
    type.push_back({defaultMode, reader.take(readPlain(record))});
  }
  if (reader.fault())
    type.clear();
  return {std::move(type), reader.fault()};
}

} // namespace tdlens
