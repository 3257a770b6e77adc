// Reads fields that a record may lack, leave unset, or hold with the wrong type.
#pragma once

#include "core/target/catalog.h"

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace tdlens {

/// A field's name. One that is read from many records should be looked up once, by the second
/// constructor.
struct FieldName {
  FieldName(const char *text) : text(text) {}
  FieldName(const Catalog &catalog, const char *text)
      : text(text), interned(catalog.records().findName(text)) {}

  const char *text;
  Value interned;
};

/// A read that fails yields zero, nothing or null, and the reader keeps the first failure. So a
/// caller reads all that it needs, and asks once at the end.
class RecordReader {
public:
  RecordReader(Catalog &catalog, const Record &record) : catalog_(catalog), record_(record) {}

  Catalog &catalog() const { return catalog_; }
  const Record &subject() const { return record_; }

  bool declares(FieldName name) const { return static_cast<bool>(record_.field(intern(name))); }
  /// Null if the field is missing or `?`. That is no failure.
  Value optional(FieldName name) const {
    Value value = record_.field(intern(name));
    return value.is(ValueKind::Unset) ? Value() : value;
  }
  Value require(FieldName name, ValueKind kind);

  int64_t integer(FieldName name);
  bool bit(FieldName name) { return integer(name) != 0; }
  std::optional<bool> optionalBit(FieldName name) {
    return optional(name) ? std::optional(bit(name)) : std::nullopt;
  }
  llvm::StringRef string(FieldName name);
  Value dag(FieldName name) { return require(name, ValueKind::Dag); }
  const Record *record(FieldName name) { return require(name, ValueKind::Def).asRecord(); }
  llvm::ArrayRef<Value> list(FieldName name);
  /// A list whose elements are all records, or else an empty one.
  llvm::ArrayRef<Value> records(FieldName name);
  void requireRecords(FieldName name) { static_cast<void>(records(name)); }

  ValuePath path() const { return {&record_, {}}; }
  ValuePath path(FieldName name) const { return path().then(PathStep::field(intern(name))); }
  ValuePath path(FieldName name, size_t element) const {
    return path(name).then(PathStep::element(element));
  }

  /// The result is for adding notes. It is null unless this is the first failure and worth them.
  Diagnostic *fail(Code code, const ValuePath &where, const llvm::Twine &message);
  void fail(Fault fault) { fault_ = fault_ ? fault_ : fault; }
  template <typename T> T take(Checked<T> checked) {
    fail(checked.fault);
    return std::move(checked.value);
  }
  Fault fault() const { return fault_; }

private:
  Value intern(FieldName name) const {
    return name.interned ? name.interned : catalog_.records().findName(name.text);
  }
  void failToRead(FieldName name, llvm::StringRef expected);

  Catalog &catalog_;
  const Record &record_;
  Fault fault_ = nullptr;
};

/// Checks that a long list of fields is set, in many records. It looks for each field only once
/// for each layout.
class RequiredFields {
public:
  RequiredFields(Catalog &catalog, llvm::ArrayRef<const char *> names);

  void check(RecordReader &reader);

private:
  Catalog &catalog_;
  std::vector<FieldName> names_;
  llvm::DenseMap<std::pair<FieldTable *, uint32_t>, llvm::ArrayRef<uint32_t>> slots_;
};

} // namespace tdlens
