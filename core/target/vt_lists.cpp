// The table of every register class's types, in which a list that ends another shares its place.
#include "core/target/target.h"

#include "llvm/Support/raw_ostream.h"

namespace tdlens {
namespace {

using TypeSequence = std::vector<ValueTypeId>;

/// A class's types in one mode, last first.
TypeSequence reversedTypes(const RegisterClass &registerClass, Mode mode) {
  TypeSequence sequence;
  for (const ModalType &modal : llvm::reverse(registerClass.types))
    if (std::optional<ValueTypeId> type = typeIn(modal, mode))
      sequence.push_back(*type);
  return sequence;
}

bool startsWith(llvm::ArrayRef<ValueTypeId> whole, llvm::ArrayRef<ValueTypeId> start) {
  return whole.take_front(start.size()) == start;
}

} // namespace

std::string Target::vtLists() const {
  std::vector<TypeSequence> lists;
  for (const RegisterClass &registerClass : classes_)
    for (Mode mode = 0; mode < modes_.size(); ++mode)
      lists.push_back(reversedTypes(registerClass, mode));
  // Reversed and sorted, a list comes just before one that it ends, if there is any.
  llvm::sort(lists);

  std::string text;
  llvm::raw_string_ostream out(text);
  out << "static const MVT::SimpleValueType VTLists[] = {\n";
  size_t offset = 0;
  for (auto [index, list] : llvm::enumerate(lists)) {
    if (index + 1 < lists.size() && startsWith(lists[index + 1], list))
      continue;
    out << "  /* " << offset << " */ ";
    for (ValueTypeId type : llvm::reverse(list))
      out << "MVT::" << valueTypes_[type].name << ", ";
    out << "MVT::Other,\n";
    offset += list.size() + 1;
  }
  out << "};\n";
  return text;
}

} // namespace tdlens
