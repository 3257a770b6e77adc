#include "core/workspace/search/vocabulary.h"

#include "core/records/hints.h"
#include "core/workspace/discovery/file_tree.h"
#include "core/workspace/search/limits.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

/// One in the same case is preferred: `shll` is meant to be `shl`, not `SLL`.
llvm::StringRef nearestTo(llvm::StringRef name, llvm::ArrayRef<llvm::StringRef> known) {
  NearestName alike(name), other(name);
  for (llvm::StringRef each : known)
    if (!each.empty() && !name.empty())
      (llvm::isLower(each[0]) == llvm::isLower(name[0]) ? alike : other).consider(each);
  return alike.best().empty() ? other.best() : alike.best();
}

} // namespace

llvm::StringRef Vocabulary::choose(llvm::StringRef name, llvm::StringRef noun, const Names &known) {
  llvm::StringRef shortest;
  for (llvm::StringRef each : known) {
    if (each == name)
      return each;
    if (each.starts_with_insensitive(name) && (shortest.empty() || each.size() < shortest.size()))
      shortest = each;
  }
  if (shortest.size() == name.size())
    return shortest;

  if (!shortest.empty() && name.end() == text_.end()) {
    // It says more than that the shape around it is not closed.
    if (query_.problem && query_.problem->isUnfinished)
      query_.problem.reset();
    report({name, quoted(name) + " is unfinished", shortest.str(), true});
  } else if (!query_.problem || query_.problem->isUnfinished) {
    llvm::StringRef nearest = nearestTo(name, known);
    report({name, ("no " + noun + " is named " + quoted(name)).str(),
            (nearest.empty() ? shortest : nearest).str()});
  }
  return {};
}

const Record *Vocabulary::choose(llvm::StringRef name, llvm::StringRef noun,
                                 llvm::ArrayRef<Role> roles) {
  const Record *exact = catalog_.records().findDef(name);
  if (exact && llvm::any_of(roles, [&](Role role) { return catalog_.is(*exact, role); }))
    return exact;
  if (++inexactCount_ > limits::inexactNames) {
    report({name, "a search may have " + counted(limits::inexactNames, "name") +
                      " that are not spelled exactly"});
    return nullptr;
  }
  Names known;
  for (Role role : roles)
    for (const Record *record : catalog_.inOrder(role))
      known.push_back(record->name());
  llvm::StringRef chosen = choose(name, noun, known);
  return chosen.empty() ? nullptr : catalog_.records().findDef(chosen);
}

ModalType Vocabulary::valueType(llvm::StringRef name) {
  const ValueTypes &types = context_.target.valueTypes();
  const Record *record = catalog_.records().findDef(name);
  if (record && catalog_.is(*record, Role::ValueType))
    if (ModalType type = types.read(*record).value; !type.empty())
      return type;
  Names known;
  for (const MachineType &type : types.all())
    known.push_back(type.name);
  auto id = static_cast<ValueTypeId>(llvm::find(known, choose(name, "value type", known)) -
                                     known.begin());
  return id < known.size() ? ModalType{{defaultMode, id}} : ModalType();
}

const Record *Vocabulary::instruction(llvm::StringRef name) {
  return choose(name, "instruction", Role::Instruction);
}

const Record *Vocabulary::predicate(llvm::StringRef name) {
  const RecordTable &records = catalog_.records();
  Names known;
  for (const Record *record : records.defsOf(records.findClass("Predicate")))
    known.push_back(record->name());
  llvm::StringRef chosen = choose(name, "predicate", known);
  return chosen.empty() ? nullptr : records.findDef(chosen);
}

const Record *Vocabulary::fragment(llvm::StringRef name) {
  return choose(name, "fragment", Role::Fragment);
}

const Record *Vocabulary::node(llvm::StringRef name) {
  // Some, such as `set` and `srcvalue`, have no role.
  if (const Record *exact = catalog_.records().findDef(name))
    return exact;
  return choose(name, "operator or operand",
                {Role::Operator, Role::Fragment, Role::ValueType, Role::RegisterClassLike,
                 Role::RegisterOperand, Role::Operand, Role::ComplexPattern, Role::ConditionCode,
                 Role::Transform, Role::Instruction, Role::Intrinsic, Role::Register,
                 Role::SubRegisterIndex});
}

llvm::StringRef Vocabulary::mode(llvm::StringRef name) {
  Names known;
  for (Mode mode = 0; mode < context_.target.modes().size(); ++mode)
    known.push_back(context_.target.modes().name(mode));
  return choose(name, "hardware mode", known);
}

std::vector<const SourceFile *> Vocabulary::files(llvm::StringRef part) {
  std::vector<const SourceFile *> found;
  Names known;
  for (const SourceFile &file : catalog_.sources().files()) {
    llvm::StringRef path = file.path(), name = baseNameOf(path);
    if (path.contains_insensitive(part))
      found.push_back(&file);
    known.push_back(part.contains('.') ? name : name.rsplit('.').first);
  }
  if (found.empty())
    choose(part, "file", known);
  return found;
}

} // namespace tdlens
