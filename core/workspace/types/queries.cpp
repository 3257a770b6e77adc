#include "core/workspace/types/queries.h"

#include "core/workspace/pattern_uses_of.h"
#include "core/workspace/places.h"
#include "core/workspace/type_writer.h"
#include "core/workspace/types/type_holders.h"
#include "core/workspace/types/type_users.h"
#include "core/workspace/types/type_words.h"

namespace tdlens {
namespace {

struct TypeInModes {
  ValueTypeId type;
  ModeMask modes;
};

std::optional<TypeInModes> lookUp(Workspace::State &state, llvm::StringRef typeName,
                                  llvm::StringRef modeName) {
  const Target &target = state.backend().target();
  std::optional<ValueTypeId> type = typeNamed(target.valueTypes(), typeName);
  ModeMask modes = modesNamed(target.modes(), modeName);
  return type && modes != 0 ? std::optional<TypeInModes>({*type, modes}) : std::nullopt;
}

reply::NamePage usersOf(Workspace::State &state, Role role, llvm::StringRef type,
                        llvm::StringRef mode, PageRange range) {
  std::optional<TypeInModes> wanted = lookUp(state, type, mode);
  return wanted ? state.derived<TypeUsers>().page(role, wanted->type, wanted->modes, range)
                : reply::NamePage();
}

} // namespace

reply::NamePage TypeQueries::listValueTypes(const std::string &filter, const std::string &mode,
                                            const std::string &selected, uint32_t offset,
                                            uint32_t limit) {
  const Target &target = state().backend().target();
  const ValueTypes &types = target.valueTypes();
  const auto &holders = state().derived<TypeHolders>();
  ModeMask modes = modesNamed(target.modes(), mode);
  auto isLegal = [&](ValueTypeId type) { return (holders.legalModes(type) & modes) != 0; };
  std::vector<ValueTypeId> order;
  std::vector<llvm::StringRef> names;
  for (bool legal : {true, false}) {
    for (ValueTypeId type = 0; type < types.all().size(); ++type) {
      if (types[type].record && isLegal(type) == legal) {
        order.push_back(type);
        names.push_back(types[type].name);
      }
    }
  }
  return pageOfMatches(names, filter, selected, {offset, limit}, [&](uint32_t entry) {
    std::string shape = shapeOf(types, types[order[entry]]);
    std::string note = isLegal(order[entry]) ? "legal" : "";
    note += (note.empty() || shape.empty() ? "" : " · ") + shape;
    return reply::Name{reply::NameKind::ValueType, names[entry].str(), std::move(note)};
  });
}

std::optional<reply::TypeFacts> TypeQueries::typeFacts(const std::string &type) {
  const Target &target = state().backend().target();
  const ValueTypes &types = target.valueTypes();
  std::optional<ValueTypeId> id = typeNamed(types, type);
  if (!id)
    return std::nullopt;
  const MachineType &found = types[*id];
  return reply::TypeFacts{
      describeType(found),
      found.record->name().str(),
      placeOf(state().description.sources(), found.record->span()),
      shapeOf(types, found),
      meaningOf(found).str(),
      found.isVector ? std::optional(describeType(types[found.element])) : std::nullopt,
      namesOfModes(target.modes(), state().derived<TypeHolders>().legalModes(*id))};
}

reply::NamePage TypeQueries::classesOfType(const std::string &type, const std::string &mode,
                                           uint32_t offset, uint32_t limit) {
  std::optional<TypeInModes> wanted = lookUp(state(), type, mode);
  if (!wanted)
    return {};
  const Target &target = state().backend().target();
  auto holders = state().derived<TypeHolders>().of(wanted->type, wanted->modes);
  return pageOfLinks(holders.size(), {offset, limit}, [&](uint32_t entry) {
    auto [position, modes] = holders[entry];
    const RegisterClass &holder = target.registerClasses()[position];
    std::string note = counted(holder.members.size(), "register");
    if (modes != target.modes().all())
      note += " · in " + llvm::join(namesOfModes(target.modes(), modes), ", ");
    return reply::Name{reply::NameKind::Record, holder.record->name().str(), std::move(note)};
  });
}

reply::NamePage TypeQueries::nodesOfType(const std::string &type, const std::string &mode,
                                         uint32_t offset, uint32_t limit) {
  return usersOf(state(), Role::Operator, type, mode, {offset, limit});
}

reply::NamePage TypeQueries::intrinsicsOfType(const std::string &type, const std::string &mode,
                                              uint32_t offset, uint32_t limit) {
  return usersOf(state(), Role::Intrinsic, type, mode, {offset, limit});
}

reply::NamePage TypeQueries::instructionsOfType(const std::string &type, const std::string &mode,
                                                uint32_t offset, uint32_t limit) {
  return usersOf(state(), Role::Instruction, type, mode, {offset, limit});
}

reply::NamePage TypeQueries::patternsOfType(const std::string &type, const std::string &mode,
                                            uint32_t offset, uint32_t limit) {
  std::optional<TypeInModes> wanted = lookUp(state(), type, mode);
  if (!wanted)
    return {};
  return pageOfPatterns(state().patternList(),
                        patternUsesOf(state()).ofType(wanted->type, wanted->modes),
                        {offset, limit});
}

reply::TargetTypes TypeQueries::targetTypes() {
  return state().derived<TypeHolders>().legalTypes();
}

reply::ClassMatrix TypeQueries::classMatrix() { return state().derived<TypeHolders>().matrix(); }

} // namespace tdlens
