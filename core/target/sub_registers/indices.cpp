#include "core/target/sub_registers/indices.h"

#include "core/source/limits.h"

namespace tdlens {

SubRegisterIndices::SubRegisterIndices(RegisterWork &work) : work_(work) {
  std::vector<const Record *> records = work.catalog().byName(Role::SubRegisterIndex);
  for (const Record *record : records) {
    work.turnTo(*record);
    declared_[record] = add(record->name().str(), *record);
  }
  // `checkSubRegisters` reports those that are ill-formed.
  for (auto [index, record] : llvm::enumerate(records)) {
    work.turnTo(*record);
    RecordReader reader(work.catalog(), *record);
    if (llvm::ArrayRef<Value> steps = reader.records("ComposedOf"); steps.size() == 2)
      offerComposition(idOf(steps[0]), idOf(steps[1]), index);
    std::vector<IndexId> pieces;
    for (Value piece : reader.records("CoveringSubRegIndices"))
      pieces.push_back(idOf(piece));
    offerPieces(index, pieces);
  }
}

IndexId SubRegisterIndices::add(std::string name, const Record &record) {
  work_.keep(name.size());
  indices_.push_back({std::move(name), &record});
  return indices_.size() - 1;
}

IndexId SubRegisterIndices::idOf(Value record) {
  auto [entry, isNew] = declared_.try_emplace(record.asRecord());
  if (isNew)
    entry->second = add(entry->first->name().str(), *entry->first);
  return entry->second;
}

void SubRegisterIndices::offerComposition(IndexId outer, IndexId inner, IndexId whole) {
  std::vector<IndexId> &row = indices_[outer].composed;
  if (inner >= row.size()) {
    if (!work_.keep(inner + 1 - row.size()))
      return;
    row.resize(inner + 1, noId);
  }
  if (row[inner] == noId)
    row[inner] = whole;
}

IndexId SubRegisterIndices::compose(IndexId outer, IndexId inner) {
  IndexId whole = composed(outer, inner);
  if (whole == noId) {
    whole = add(name(outer) + "_then_" + name(inner), work_.subject());
    offerComposition(outer, inner, whole);
  }
  return whole;
}

void SubRegisterIndices::offerPieces(IndexId index, llvm::ArrayRef<IndexId> pieces) {
  if (indices_[index].pieces.empty())
    indices_[index].pieces = pieces;
}

void SubRegisterIndices::splitPieces() {
  for (IndexId index = 0; index < size(); ++index) {
    work_.turnTo(record(index));
    if (!split(index, 0)) {
      work_.fail(Code::BadSubRegister, quoted(name(index)) +
                                           " is covered by indices that it helps to cover, or "
                                           "they are nested too deeply");
      return;
    }
    if (!indices_[index].pieces.empty())
      byPieces_.try_emplace(indices_[index].pieces, index);
  }
}

bool SubRegisterIndices::split(IndexId index, uint32_t depth) {
  if (indices_[index].isSplit)
    return true;
  std::vector<IndexId> smallest;
  for (IndexId piece : indices_[index].pieces) {
    if (depth == limits::treeDepth || !split(piece, depth + 1) ||
        !work_.keep(indices_[piece].pieces.size()))
      return false;
    appendPieces(piece, smallest);
  }
  indices_[index].pieces = std::move(smallest);
  indices_[index].isSplit = true;
  return true;
}

IndexId SubRegisterIndices::join(llvm::ArrayRef<IndexId> pieces) {
  if (auto found = byPieces_.find(pieces); found != byPieces_.end())
    return found->second;
  std::string joined = name(pieces.front());
  for (IndexId piece : pieces.drop_front())
    if (work_.keep(name(piece).size()))
      joined += "_" + name(piece);
  IndexId index = add(std::move(joined), work_.subject());
  indices_[index].pieces = pieces;
  byPieces_[indices_[index].pieces] = index;
  return index;
}

std::vector<uint32_t> SubRegisterIndices::ranksFromOutermost() const {
  // A depth-first walk from the highest numbers hands out the ranks from the last, so that
  // unrelated indices stay in order of number.
  std::vector<uint32_t> ranks(size());
  std::vector<bool> isSeen(size());
  uint32_t nextRank = size();
  std::vector<std::pair<IndexId, llvm::ArrayRef<IndexId>>> path;
  auto enter = [&](IndexId index) {
    if (index == noId || isSeen[index])
      return;
    isSeen[index] = true;
    path.emplace_back(index, compositionsOf(index));
  };
  for (IndexId root = size(); root-- > 0;) {
    enter(root);
    while (!path.empty()) {
      auto &[index, unvisited] = path.back();
      if (!unvisited.empty()) {
        enter(unvisited.consume_back());
        continue;
      }
      ranks[index] = --nextRank;
      path.pop_back();
    }
  }
  return ranks;
}

} // namespace tdlens
