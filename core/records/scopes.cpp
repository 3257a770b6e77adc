#include "core/records/scopes.h"

namespace tdlens {

bool Scopes::inMulticlass() const {
  return llvm::any_of(open_, [](const Scope &scope) { return scope.owner && !scope.record; });
}

bool Scopes::operatorBinds(Value name) const {
  return llvm::any_of(open_, [&](const Scope &scope) {
    return llvm::any_of(scope.iterators, [&](const Meaning &iterator) {
      return !iterator.binder && (!name || iterator.value[0] == name);
    });
  });
}

Meaning Scopes::lookUp(Value name, ValueTable &values) const {
  for (const Scope &scope : llvm::reverse(open_)) {
    if (!scope.variables.empty())
      if (auto found = scope.variables.find(name); found != scope.variables.end())
        return found->second;
    for (const Meaning &iterator : scope.iterators)
      if (iterator.value[0] == name)
        return iterator;
    if (scope.record)
      if (auto slot = scope.record->layout.slotOf(name))
        return {values.variable(name, scope.record->layout[*slot].type, variable_groups::fields)};
    if (!scope.owner)
      continue;
    for (const Parameter &parameter : scope.owner->parameters)
      if (parameter.name == name)
        return {parameter.variable};
    if (name.string() == "NAME")
      return {scope.owner->nameVariable};
  }
  return {};
}

void Scopes::offerNames(NearestName &nearest) const {
  for (const Scope &scope : open_) {
    for (Value name : llvm::make_first_range(scope.variables))
      nearest.consider(name.string());
    for (const Meaning &iterator : scope.iterators)
      nearest.consider(iterator.value[0].string());
    if (scope.record)
      nearest.consider(scope.record->layout);
    if (scope.owner)
      for (const Parameter &parameter : scope.owner->parameters)
        nearest.consider(parameter.name.string());
  }
}

} // namespace tdlens
