#pragma once

#include "core/records/templates.h"
#include "core/syntax/tree.h"

namespace tdlens {

/// Something with fields: a record, or a class with its parameters left open.
class Subject {
public:
  explicit Subject(const Record &record) : record_(&record) {}
  explicit Subject(const Class &owner) : class_(&owner) {}

  bool operator==(const Subject &) const = default;

  /// One of these is null.
  const Record *asRecord() const { return record_; }
  const Class *asClass() const { return class_; }

  llvm::StringRef name() const { return record_ ? record_->name() : class_->name.string(); }
  Span span() const { return record_ ? record_->span() : class_->statement->nameSpan; }
  Layout layout() const { return record_ ? record_->layout() : class_->body.layout; }
  llvm::ArrayRef<Value> values() const {
    return record_ ? record_->values() : llvm::ArrayRef(class_->body.values);
  }
  llvm::ArrayRef<const Class *> parents() const {
    return (record_ ? record_->lineage() : *class_->body.lineage).parents;
  }
  /// Null for a record made by `Class<arguments>`.
  const syntax::Statement *statement() const {
    return record_ ? record_->statement() : class_->statement;
  }

private:
  const Record *record_ = nullptr;
  const Class *class_ = nullptr;
};

} // namespace tdlens
