// Which register classes hold each value type.
#pragma once

#include "core/target/target.h"
#include "core/workspace/types/queries.h"

namespace tdlens {

class TypeHolders {
public:
  struct Holder {
    /// A position in `Target::registerClasses`.
    uint32_t position;
    ModeMask modes;
  };

  explicit TypeHolders(Workspace::State &state);

  /// The classes that hold a type in one of `modes`, in order of definition.
  std::vector<Holder> of(ValueTypeId type, ModeMask modes) const;
  ModeMask legalModes(ValueTypeId type) const;

  reply::TargetTypes legalTypes() const;
  reply::ClassMatrix matrix() const;

private:
  const Target &target_;
  /// By type.
  std::vector<std::vector<Holder>> holders_;
};

} // namespace tdlens
