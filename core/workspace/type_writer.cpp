#include "core/workspace/type_writer.h"

#include "core/explain/recorded_pattern.h"

namespace tdlens {

reply::ValueType describeType(const MachineType &type) {
  using reply::TypeFamily;
  TypeFamily family = TypeFamily::Other;
  if (type.isInteger)
    family = type.isVector ? TypeFamily::IntegerVector : TypeFamily::Integer;
  else if (type.isFloat)
    family = type.isVector ? TypeFamily::FloatVector : TypeFamily::Float;
  else if (type.isCapability || type.wildcard == Wildcard::IntegerPointer ||
           type.wildcard == Wildcard::CapabilityPointer)
    family = TypeFamily::Pointer;
  return {type.name.str(), family};
}

std::vector<reply::ValueType> describeTypes(const PatternContext &context,
                                            llvm::ArrayRef<ValueTypeId> types) {
  std::vector<reply::ValueType> described;
  for (ValueTypeId type : types)
    described.push_back(describeType(context.target.valueTypes()[type]));
  return described;
}

std::vector<reply::ModeTypes> describeTypes(const PatternContext &context, TypeSet set,
                                            ModeMask liveModes) {
  std::vector<reply::ModeTypes> groups;
  if (set.isUnknown())
    return groups;
  llvm::SmallVector<llvm::ArrayRef<ValueTypeId>> listed;
  for (Mode mode = 0; mode < context.target.modes().size(); ++mode) {
    llvm::ArrayRef<ValueTypeId> types = typesShown(context.typeSets, set, mode, liveModes);
    size_t group = llvm::find(listed, types) - listed.begin();
    if (group == listed.size()) {
      listed.push_back(types);
      groups.push_back({{}, describeTypes(context, types)});
    }
    groups[group].modes.push_back(context.target.modes().name(mode).str());
  }
  return groups;
}

std::vector<std::string> namesOfModes(const HardwareModes &modes, ModeMask chosen) {
  std::vector<std::string> names;
  for (Mode mode = 0; mode < modes.size(); ++mode)
    if ((chosen & maskOf(mode)) != 0)
      names.push_back(modes.name(mode).str());
  return names;
}

ModeMask modesNamed(const HardwareModes &modes, llvm::StringRef name) {
  for (Mode mode = 0; mode < modes.size(); ++mode)
    if (modes.name(mode) == name)
      return maskOf(mode);
  return name.empty() ? modes.all() : 0;
}

std::optional<ValueTypeId> typeNamed(const ValueTypes &types, llvm::StringRef name) {
  for (auto [id, type] : llvm::enumerate(types.all()))
    if (type.record && (type.name == name || type.record->name() == name))
      return id;
  return std::nullopt;
}

} // namespace tdlens
