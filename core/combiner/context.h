// What the rules of one description share. Each opcode and fragment is read when it is first named.
#pragma once

#include "core/combiner/rule.h"
#include "core/target/value_types.h"

namespace tdlens::combiner {

class Context {
public:
  Context(RecordTable &records, const SourceSet &sources);

  Catalog &catalog() { return catalog_; }
  const ValueTypes &valueTypes() const { return valueTypes_; }
  const Checked<Opcode> &opcode(const Record &record);
  const Checked<Fragment> &fragment(const Record &record);

private:
  Catalog catalog_;
  HardwareModes modes_;
  ValueTypes valueTypes_;
  RecordMap<const Checked<Opcode>> opcodes_;
  RecordMap<const Checked<Fragment>> fragments_;
};

} // namespace tdlens::combiner
