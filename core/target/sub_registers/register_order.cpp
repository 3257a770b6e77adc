#include "core/target/sub_registers/register_order.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

struct SortKey {
  /// Zero for a declared register. Tuples follow, by the name of the record that makes them.
  uint32_t family = 0;
  int64_t position = 0;
  /// A name is read as runs of digits and of other characters, by turns.
  uint32_t runCount = 0;
  /// Every first run of a pair, and then every second run after its length.
  std::string runs;
  RegisterId id = 0;

  auto operator<=>(const SortKey &) const = default;
};

void setRuns(SortKey &key, llvm::StringRef name) {
  llvm::SmallVector<char, 128> numbers;
  key.runs.reserve(2 * name.size());
  for (; !name.empty(); ++key.runCount) {
    size_t length = 1;
    while (length < name.size() && llvm::isDigit(name[length]) == llvm::isDigit(name.front()))
      ++length;
    if (key.runCount % 2 == 0) {
      key.runs.append(name.take_front(length)).push_back('\0');
    } else {
      numbers.push_back(static_cast<char>(length));
      numbers.append(name.begin(), name.begin() + length);
    }
    name = name.drop_front(length);
  }
  key.runs.append(numbers.data(), numbers.size());
}

} // namespace

RegisterList compoundRegistersInOrder(Catalog &catalog, llvm::ArrayRef<Register> registers) {
  llvm::DenseMap<const Record *, uint32_t> families;
  for (auto [rank, tuples] : llvm::enumerate(catalog.byName(Role::RegisterTuples)))
    families[tuples] = rank + 1;

  FieldName positionOrder(catalog, "PositionOrder");
  std::vector<SortKey> keys;
  for (auto [id, subject] : llvm::enumerate(registers)) {
    if (subject.parts.empty())
      continue;
    // A tuple has the fields of its first part.
    const Register *model = &subject;
    while (families.contains(model->record))
      model = &registers[model->parts.front()];
    SortKey &key = keys.emplace_back();
    key.family = families.lookup(subject.record);
    key.position = model->record->field(positionOrder.interned).asInteger().value_or(0);
    key.id = id;
    setRuns(key, subject.name);
  }
  llvm::sort(keys);

  RegisterList order;
  for (const SortKey &key : keys)
    order.push_back(key.id);
  return order;
}

} // namespace tdlens
