#include "core/records/ordered_sets.h"

#include "llvm/ADT/STLExtras.h"

namespace tdlens {

std::optional<SliceBound> findSliceOperator(llvm::StringRef name) {
  if (name == "rotl" || name == "rotr")
    return SliceBound{INT64_MIN, "a number"};
  if (name == "shl" || name == "trunc")
    return SliceBound{0, "a number that is not negative"};
  if (name == "decimate")
    return SliceBound{1, "a positive number"};
  return std::nullopt;
}

void appendSlice(llvm::StringRef name, llvm::ArrayRef<uint32_t> whole, int64_t amount,
                 OrderedSet &out) {
  if (whole.empty())
    return;
  auto size = static_cast<int64_t>(whole.size());
  auto take = [&](int64_t from, int64_t to, int64_t stride = 1) {
    for (int64_t index = from; index < to; index += stride)
      out.push_back(whole[index]);
  };
  if (name == "shl") {
    take(amount, size);
  } else if (name == "trunc") {
    take(0, std::min(amount, size));
  } else if (name == "decimate") {
    take(0, size, std::min(amount, size));
  } else {
    int64_t leftwards = name == "rotl" ? amount % size : -(amount % size);
    int64_t first = (leftwards + size) % size;
    take(first, size);
    take(0, first);
  }
}

void appendInterleaved(llvm::ArrayRef<OrderedSet> columns, OrderedSet &out) {
  std::vector<llvm::ArrayRef<uint32_t>> rests(columns.begin(), columns.end());
  while (!rests.empty()) {
    llvm::erase_if(rests, [](llvm::ArrayRef<uint32_t> rest) { return rest.empty(); });
    for (llvm::ArrayRef<uint32_t> &rest : rests)
      out.push_back(rest.consume_front());
  }
}

} // namespace tdlens
