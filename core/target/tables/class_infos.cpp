#include "core/target/tables/class_infos.h"

#include "core/target/tables/type_lists.h"

#include "llvm/Support/raw_ostream.h"

namespace tdlens {

std::string printClassInfos(const Target &target, const ClassTable &table) {
  TypeLists lists(target);
  std::string text;
  llvm::raw_string_ostream out(text);
  out.SetBuffered();
  out << "static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {\n";
  for (Mode mode = 0; mode < target.modes().size(); ++mode) {
    out << "  // Mode = " << mode << " ("
        << (mode == defaultMode ? "Default" : target.modes().name(mode)) << ")\n";
    for (ClassId id : table.order) {
      auto [size, spillSize, spillAlignment] = table.sizeOf(id, mode);
      out << "  { " << size << ", " << spillSize << ", " << spillAlignment << ", /*VTLists+*/"
          << lists.offsetOf(table.typesOf(id), mode) << " },    // " << table.classes[id].name
          << '\n';
    }
  }
  out << "};\n";
  out.flush();
  return text;
}

} // namespace tdlens
