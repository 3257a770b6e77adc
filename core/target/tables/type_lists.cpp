#include "core/target/tables/type_lists.h"

#include "llvm/Support/raw_ostream.h"

namespace tdlens {
namespace {

using TypeSequence = std::vector<ValueTypeId>;

TypeSequence typesIn(llvm::ArrayRef<ModalType> types, Mode mode) {
  TypeSequence sequence;
  for (const ModalType &modal : types)
    if (std::optional<ValueTypeId> type = typeIn(modal, mode))
      sequence.push_back(*type);
  return sequence;
}

/// In this order, a list comes just before one that it ends, if there is any.
bool precedesFromEnd(const TypeSequence &left, const TypeSequence &right) {
  return std::lexicographical_compare(left.rbegin(), left.rend(), right.rbegin(), right.rend());
}

bool endsWith(llvm::ArrayRef<ValueTypeId> whole, llvm::ArrayRef<ValueTypeId> end) {
  return whole.take_back(end.size()) == end;
}

} // namespace

TypeLists::TypeLists(const Target &target) {
  std::vector<TypeSequence> lists;
  for (const RegisterClass &registerClass : target.registerClasses())
    for (Mode mode = 0; mode < target.modes().size(); ++mode)
      if (TypeSequence list = typesIn(registerClass.types, mode);
          lists.empty() || list != lists.back())
        lists.push_back(std::move(list));
  llvm::sort(lists, precedesFromEnd);

  uint32_t offset = 0;
  for (auto [index, list] : llvm::enumerate(lists)) {
    if (index + 1 < lists.size() && endsWith(lists[index + 1], list))
      continue;
    rows_.push_back({offset, list});
    offset += list.size() + 1;
  }
}

uint32_t TypeLists::offsetOf(llvm::ArrayRef<ModalType> types, Mode mode) const {
  TypeSequence list = typesIn(types, mode);
  const Row &row = *llvm::partition_point(
      rows_, [&](const Row &each) { return precedesFromEnd(each.types, list); });
  return row.offset + row.types.size() - list.size();
}

std::string Target::vtLists() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << "static const MVT::SimpleValueType VTLists[] = {\n";
  TypeLists lists(*this);
  for (const TypeLists::Row &row : lists.rows()) {
    out << "  /* " << row.offset << " */ ";
    for (ValueTypeId type : row.types)
      out << "MVT::" << valueTypes_[type].name << ", ";
    out << "MVT::Other,\n";
  }
  out << "};\n";
  return text;
}

} // namespace tdlens
