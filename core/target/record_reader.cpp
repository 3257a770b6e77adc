#include "core/target/record_reader.h"

namespace tdlens {
namespace {

llvm::StringRef describe(ValueKind kind) {
  switch (kind) {
  case ValueKind::String:
    return "a string";
  case ValueKind::Def:
    return "a record";
  case ValueKind::List:
    return "a list";
  case ValueKind::Dag:
    return "a dag";
  default:
    return "a number";
  }
}

} // namespace

Value RecordReader::require(FieldName name, ValueKind kind) {
  Value value = record_.field(intern(name));
  if (value.is(kind))
    return value;
  failToRead(name, describe(kind));
  return {};
}

int64_t RecordReader::integer(FieldName name) {
  if (auto number = record_.field(intern(name)).asInteger())
    return *number;
  failToRead(name, describe(ValueKind::Int));
  return 0;
}

llvm::StringRef RecordReader::string(FieldName name) {
  Value value = require(name, ValueKind::String);
  return value ? value.string() : "";
}

llvm::ArrayRef<Value> RecordReader::list(FieldName name) {
  Value value = require(name, ValueKind::List);
  return value ? value.elements() : llvm::ArrayRef<Value>();
}

llvm::ArrayRef<Value> RecordReader::records(FieldName name) {
  llvm::ArrayRef<Value> elements = list(name);
  for (auto [index, element] : llvm::enumerate(elements)) {
    if (element.asRecord())
      continue;
    fail(Code::BadField, path(name, index),
         quoted(name.text) + " of " + quoted(record_) + " must hold only records, not " +
             quoted(element));
    return {};
  }
  return elements;
}

void RecordReader::failToRead(FieldName name, llvm::StringRef expected) {
  Value value = record_.field(intern(name));
  if (!value)
    fail(Code::BadField, path(), quoted(record_) + " has no field " + quoted(name.text));
  else if (value.is(ValueKind::Unset))
    fail(Code::BadField, path(), quoted(record_) + " leaves " + quoted(name.text) + " unset");
  else
    fail(Code::BadField, path(name),
         quoted(name.text) + " of " + quoted(record_) + " must be " + expected + ", not " +
             quoted(value));
}

Diagnostic *RecordReader::fail(Code code, const ValuePath &where, const llvm::Twine &message) {
  if (fault_)
    return nullptr;
  const Record &owner = *where.record;
  bool isBrief = catalog_.isOverwhelmed();
  Diagnostic &fault =
      catalog_.fault(code, isBrief ? owner.span() : catalog_.locate(where), message.str());
  if (!isBrief)
    noteTrail(fault, catalog_.traceBriefly(where));
  noteInstance(fault, owner);
  fault_ = &fault;
  return isBrief ? nullptr : &fault;
}

RequiredFields::RequiredFields(Catalog &catalog, llvm::ArrayRef<const char *> names)
    : catalog_(catalog) {
  for (const char *name : names)
    names_.emplace_back(catalog, name);
}

void RequiredFields::check(RecordReader &reader) {
  constexpr uint32_t absent = UINT32_MAX;
  const Record &record = reader.subject();
  std::pair layout(record.layout().table, record.layout().size);
  llvm::ArrayRef<uint32_t> slots = slots_.lookup(layout);
  if (slots.empty()) {
    llvm::SmallVector<uint32_t, 64> found;
    for (const FieldName &name : names_)
      found.push_back(record.layout().slotOf(name.interned).value_or(absent));
    slots = catalog_.store().copy<uint32_t>(found);
    catalog_.store().insert(slots_, layout, slots);
  }
  // A field that the library does not declare belongs to another version of LLVM.
  Value unset = catalog_.records().values.unset();
  for (auto [index, slot] : llvm::enumerate(slots))
    if (slot != absent && record.values()[slot] == unset)
      reader.require(names_[index], ValueKind::Int);
}

} // namespace tdlens
