#include "core/target/target.h"

#include "core/target/sub_registers/checks.h"

namespace tdlens {
namespace {

void sortAndRemoveRepeats(std::vector<ModalType> &types) {
  llvm::sort(types);
  types.erase(llvm::unique(types), types.end());
}

void checkRange(RecordReader &reader, FieldName field, int64_t least, int64_t most) {
  int64_t number = reader.integer(field);
  if (number < least || number > most)
    reader.fail(Code::BadRegisterClass, reader.path(field),
                quoted(field.text) + " must be from 0 to " + llvm::Twine(most) + ", not " +
                    llvm::Twine(number));
}

} // namespace

Target::Target(Catalog &catalog)
    : catalog_(catalog), modes_(catalog), valueTypes_(catalog, modes_), sets_(catalog) {
  findTargetRecord();
  checkSubRegisters(catalog, sets_);
  for (const Record *record : catalog.inOrder(Role::RegisterClass)) {
    classIndices_[record] = classes_.size();
    classes_.push_back(readClass(*record));
    catalog.report(classes_.back().fault);
  }
  if (record_ && classes_.empty())
    catalog.report(&catalog.fault(Code::NoTarget, record_->span(),
                                  quoted(*record_) + " has no `RegisterClass`"));
  checkSelections();
}

void Target::findTargetRecord() {
  std::vector<const Record *> targets = catalog_.inOrder(Role::Target);
  if (targets.empty()) {
    catalog_.report(
        &catalog_.fault(Code::NoTarget, catalog_.start(), "no record derives from `Target`"));
    return;
  }
  record_ = targets.front();
  for (const Record *extra : llvm::drop_begin(targets))
    catalog_.report(
        &catalog_.fault(Code::Redefinition, extra->span(), "there can be only one `Target`")
             .note(record_->span(), quoted(*record_) + " is the first"));
}

RegisterClass Target::readClass(const Record &record) {
  RecordReader reader(catalog_, record);
  RegisterClass made;
  made.record = &record;
  for (Value type : reader.records("RegTypes"))
    if (ModalType modal = reader.take(valueTypes_.read(*type.asRecord())); !modal.empty())
      made.types.push_back(std::move(modal));
  if (made.types.empty())
    reader.fail(Code::BadRegisterClass, reader.path("RegTypes"),
                quoted(record) + " needs at least one value type");

  const Checked<RegisterList> &members = sets_.membersOf(record);
  reader.fail(members.fault);
  made.members = members.value;
  sets_.requireGenuine(reader, made.members, reader.path("MemberList"));
  made.isArtificial = llvm::all_of(
      made.members, [&](RegisterId member) { return sets_.registers()[member].isArtificial; });

  checkAllocationOrders(reader, made);
  checkSize(reader, made);
  checkRange(reader, "AllocationPriority", 0, 31);
  // Any negative cost means that its registers cannot be copied.
  checkRange(reader, "CopyCost", INT64_MIN,
             catalog_.dialect().boundsCopyCost ? UINT8_MAX : INT64_MAX);
  for (const char *flag : {"isAllocatable", "GeneratePressureSet", "GlobalPriority"})
    reader.bit(flag);
  reader.string("Namespace");
  reader.string("AltOrderSelect");
  made.fault = reader.fault();
  return made;
}

void Target::checkAllocationOrders(RecordReader &reader, const RegisterClass &subject) {
  llvm::ArrayRef<Value> orders = reader.list("AltOrders");
  if (orders.empty())
    return;
  llvm::DenseSet<RegisterId> members(subject.members.begin(), subject.members.end());
  for (auto [index, order] : llvm::enumerate(orders)) {
    ValuePath path = reader.path("AltOrders", index);
    for (RegisterId listed : sets_.evaluate(reader, order, path))
      if (!members.contains(listed))
        reader.fail(Code::BadRegisterClass, path,
                    "this order includes " + quoted(sets_.registers()[listed].name) +
                        ", which is not in " + quoted(*subject.record));
  }
}

void Target::checkSize(RecordReader &reader, const RegisterClass &subject) const {
  int64_t size = reader.integer("Size");
  if (const Record *infos = reader.optional("RegInfos").asRecord()) {
    auto choices = reader.take(modes_.choices(*infos));
    if (!choices.empty() && choices.front().mode == defaultMode)
      return;
  }
  reader.integer("Alignment");
  if (size == 0 && !subject.types.empty() && !isUniform(subject.types.front()))
    reader.fail(Code::BadRegisterClass, reader.path(),
                "the size of " + quoted(*subject.record) +
                    " depends on the mode; give it `RegInfos` with a `DefaultMode`, or a `Size`");
}

void Target::checkSelections() {
  for (const Record *index : catalog_.inOrder(Role::SubRegisterIndex))
    if (const Record *ranges = RecordReader(catalog_, *index).optional("SubRegRanges").asRecord())
      catalog_.report(modes_.choices(*ranges).fault);
  for (const Record *category : catalog_.inOrder(Role::RegisterCategory)) {
    RecordReader reader(catalog_, *category);
    for (Value member : reader.records("Classes"))
      reader.take(usableClass(*member.asRecord()));
    catalog_.report(reader.fault());
  }
}

Checked<const RegisterClass *> Target::usableClass(const Record &record) const {
  RecordReader reader(catalog_, record);
  auto index = classIndices_.find(&record);
  if (index == classIndices_.end()) {
    reader.fail(Code::BadRegisterClass, reader.path(), quoted(record) + " is not a register class");
    return {nullptr, reader.fault()};
  }
  const RegisterClass &found = classes_[index->second];
  reader.fail(found.fault);
  if (found.isArtificial)
    reader.fail(Code::BadRegisterClass, reader.path(),
                quoted(record) + " cannot hold a value: it has " +
                    (found.members.empty() ? "no registers" : "only artificial registers"));
  return {&found, reader.fault()};
}

std::vector<ModalType> Target::legalTypes() const {
  std::vector<ModalType> types;
  for (const RegisterClass &registerClass : classes_)
    llvm::append_range(types, registerClass.types);
  sortAndRemoveRepeats(types);
  return types;
}

llvm::ArrayRef<ModalType> Target::typesOfRegister(const Record &record) {
  RegisterId id = sets_.idOf(record);
  auto [entry, isNew] = registerTypes_.try_emplace(id);
  if (isNew) {
    for (const RegisterClass &registerClass : classes_)
      if (llvm::is_contained(registerClass.members, id))
        llvm::append_range(entry->second, registerClass.types);
    sortAndRemoveRepeats(entry->second);
  }
  return entry->second;
}

} // namespace tdlens
