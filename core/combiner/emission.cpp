#include "core/combiner/emission.h"

namespace tdlens::combiner {

std::string Emission::lowLevelType(const Operand &operand) const {
  Checked<ModalType> read = valueTypes.read(*operand.type.valueType);
  if (isUniform(read.value) && !review.catalog().is(*operand.type.valueType, Role::ByMode)) {
    const MachineType &type = valueTypes[read.value.front().type];
    if (type.isVector && (type.isScalableVector || type.lanes != 1))
      return (type.isScalableVector ? "GILLT_nxv" : "GILLT_v") + std::to_string(type.lanes) + "s" +
             std::to_string(valueTypes[type.element].bits);
    if (type.isInteger || type.isFloat)
      return "GILLT_s" + std::to_string(type.bits);
  }
  review.refuse(Code::BadCombineType, operand.writtenOn->path,
                quoted(operand.type.text()) +
                    " has no low-level type: it is not an integer, a float or a vector");
  return "";
}

} // namespace tdlens::combiner
