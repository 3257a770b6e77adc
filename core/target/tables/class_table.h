// Every register class that `-gen-register-info` lists, the synthesised ones included.
#pragma once

#include "core/target/sub_registers/id_map.h"
#include "core/target/target.h"

#include <compare>
#include <string>

namespace tdlens {

/// Those that are declared come first, by name. The others follow as they were made.
using ClassId = uint32_t;

/// In bits.
struct RegisterSize {
  uint32_t size = 0;
  uint32_t spillSize = 0;
  uint32_t spillAlignment = 0;

  auto operator<=>(const RegisterSize &) const = default;
};

/// A synthesised class holds the registers of `parent` that have a sub-register `index`, or that
/// are in `other`. If it has both, it is their sub-register that is in `other`.
struct ClassRecipe {
  ClassId parent = noId;
  std::optional<std::string> index;
  ClassId other = noId;
};

struct ListedClass {
  std::string name;
  ClassRecipe recipe;
  /// The declared class at the end of its line of parents, whose sizes it has.
  ClassId root = 0;
  /// The declared class whose types it has, or `noId` if it has none.
  ClassId typesFrom = noId;
  uint32_t memberCount = 0;
  bool isArtificial = false;

  bool isDeclared() const { return recipe.parent == noId; }
};

struct DeclaredClass {
  const RegisterClass *model = nullptr;
  /// By mode.
  std::vector<RegisterSize> sizes;
  bool isAllocatable = false;
};

struct ClassTable {
  std::vector<DeclaredClass> declared;
  std::vector<ListedClass> classes;
  /// As they are numbered in the generated code. It is empty if the table could not be made.
  std::vector<ClassId> order;
  std::vector<Diagnostic> errors;

  const RegisterSize &sizeOf(ClassId id, Mode mode = defaultMode) const {
    return declared[classes[id].root].sizes[mode];
  }
  llvm::ArrayRef<ModalType> typesOf(ClassId id) const {
    ClassId source = classes[id].typesFrom;
    if (source == noId)
      return {};
    return declared[source].model->types;
  }
};

/// The target must have been built without errors. The result holds nothing in the catalog's store.
ClassTable makeClassTable(Catalog &catalog, const Target &target);

} // namespace tdlens
