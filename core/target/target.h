// What a target's patterns are typed against: its modes, value types and register classes.
//
// The classes that `llvm-tblgen` synthesises are not here. Each takes its types from a declared
// class that holds all its registers, so it adds no type to any register, pattern or list.
#pragma once

#include "core/target/register_sets.h"
#include "core/target/value_types.h"

#include <string>
#include <vector>

namespace tdlens {

struct RegisterClass {
  const Record *record = nullptr;
  /// In the order in which they are listed.
  std::vector<ModalType> types;
  llvm::ArrayRef<RegisterId> members;
  /// Whether it is empty or holds only artificial registers, so that no value can be in it.
  bool isArtificial = false;
  Fault fault = nullptr;
};

class Target {
public:
  /// Reports what is wrong to `catalog`.
  explicit Target(Catalog &catalog);

  /// Null if the input defines none.
  const Record *record() const { return record_; }
  const HardwareModes &modes() const { return modes_; }
  const ValueTypes &valueTypes() const { return valueTypes_; }
  llvm::ArrayRef<Register> registers() const { return sets_.registers(); }
  llvm::ArrayRef<RegisterClass> registerClasses() const { return classes_; }

  /// The class that a record defines. It is a fault if values cannot be in it.
  Checked<const RegisterClass *> usableClass(const Record &record) const;
  /// The types of every class, or of those that hold one register: sorted, and without repeats.
  std::vector<ModalType> legalTypes() const;
  /// The result lasts until the next call.
  llvm::ArrayRef<ModalType> typesOfRegister(const Record &record);

  /// The `VTLists` table as `-gen-register-info` prints it.
  std::string vtLists() const;

private:
  void findTargetRecord();
  RegisterClass readClass(const Record &record);
  void checkAllocationOrders(RecordReader &reader, const RegisterClass &subject);
  void checkSize(RecordReader &reader, const RegisterClass &subject) const;
  void checkSelections();

  Catalog &catalog_;
  const Record *record_ = nullptr;
  HardwareModes modes_;
  ValueTypes valueTypes_;
  RegisterSets sets_;
  std::vector<RegisterClass> classes_;
  llvm::DenseMap<const Record *, uint32_t> classIndices_;
  llvm::DenseMap<RegisterId, std::vector<ModalType>> registerTypes_;
};

} // namespace tdlens
