#include "core/target/node_properties.h"

namespace tdlens {

NodeProperties readNodeProperties(RecordReader &reader, FieldName field) {
  NodeProperties properties;
  bool isComplex = reader.catalog().is(reader.subject(), Role::ComplexPattern);
  for (auto [index, property] : llvm::enumerate(reader.records(field))) {
    llvm::StringRef name = property.asRecord()->name();
    properties.effects.addIf(name == "SDNPMayLoad", Effect::Load);
    properties.effects.addIf(name == "SDNPMayStore", Effect::Store);
    properties.effects.addIf(name == "SDNPSideEffect", Effect::Other);
    properties.isCommutative |= name == "SDNPCommutative";
    properties.isAssociative |= name == "SDNPAssociative";

    if (llvm::is_contained({"SDNPCommutative", "SDNPAssociative", "SDNPInGlue", "SDNPOutGlue"},
                           name)) {
      if (isComplex)
        reader.fail(Code::BadProperty, reader.path(field, index),
                    "a `ComplexPattern` cannot have " + quoted(name));
    } else if (llvm::is_contained(reader.catalog().dialect().complexProperties, name)) {
      if (!isComplex)
        reader.fail(Code::BadProperty, reader.path(field, index),
                    "only a `ComplexPattern` can have " + quoted(name));
    } else if (!llvm::is_contained({"SDNPHasChain", "SDNPOptInGlue", "SDNPMayLoad", "SDNPMayStore",
                                    "SDNPSideEffect", "SDNPMemOperand", "SDNPVariadic"},
                                   name)) {
      reader.fail(Code::BadProperty, reader.path(field, index),
                  quoted(name) + " is not a property that the selector knows");
    }
  }
  return properties;
}

} // namespace tdlens
