#include "core/records/type.h"

#include "core/records/templates.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tdlens {

bool Type::derivesFrom(const Class &base) const {
  return llvm::any_of(classes,
                      [&](const Class *own) { return llvm::is_contained(own->ancestors, &base); });
}

bool Type::refines(const Type *other) const {
  if (kind != other->kind)
    return false;
  if (is(TypeKind::List))
    return element->isA(other->element);
  return is(TypeKind::Record) &&
         llvm::all_of(other->classes, [&](const Class *base) { return derivesFrom(*base); });
}

bool Type::convertsTo(const Type *other) const {
  if (isA(other))
    return true;
  switch (kind) {
  case TypeKind::Bit:
    return other->is(TypeKind::Int) || (other->is(TypeKind::Bits) && other->width == 1);
  case TypeKind::Bits:
    return other->is(TypeKind::Int) || (other->is(TypeKind::Bit) && width == 1);
  case TypeKind::Int:
    return other->is(TypeKind::Bit) || other->is(TypeKind::Bits);
  case TypeKind::List:
    return other->is(TypeKind::List) && element->convertsTo(other->element);
  default:
    return false;
  }
}

const Type *Type::fieldType(Value name) const {
  for (const Class *own : classes)
    if (auto slot = own->body.layout.slotOf(name))
      return own->body.layout[*slot].type;
  return nullptr;
}

std::string Type::text() const {
  switch (kind) {
  case TypeKind::Bit:
    return "bit";
  case TypeKind::Bits:
    return "bits<" + std::to_string(width) + ">";
  case TypeKind::Int:
    return "int";
  case TypeKind::String:
    return "string";
  case TypeKind::List:
    return "list<" + element->text() + ">";
  case TypeKind::Dag:
    return "dag";
  case TypeKind::Record:
    break;
  }
  std::string names = llvm::join(
      llvm::map_range(classes, [](const Class *own) { return own->name.string(); }), ", ");
  return classes.size() == 1 ? names : "{" + names + "}";
}

} // namespace tdlens
