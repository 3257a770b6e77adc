// Sub-register indices: the declared ones in order of name, and then those that have to be made up.
#pragma once

#include "core/target/sub_registers/id_map.h"
#include "core/target/sub_registers/register_work.h"

#include <string>

namespace tdlens {

using IndexId = uint32_t;

class SubRegisterIndices {
public:
  explicit SubRegisterIndices(RegisterWork &work);

  uint32_t size() const { return indices_.size(); }
  IndexId idOf(Value record);
  const std::string &name(IndexId index) const { return indices_[index].name; }
  /// Its own record, or the one that called for it.
  const Record &record(IndexId index) const { return *indices_[index].record; }

  /// Whether it has been seen to name a register that is not artificial.
  bool isReal(IndexId index) const { return indices_[index].isReal; }
  void markReal(IndexId index) { indices_[index].isReal = true; }

  /// What names the part `inner` of the part `outer`, or `noId`.
  IndexId composed(IndexId outer, IndexId inner) const {
    llvm::ArrayRef<IndexId> row = compositionsOf(outer);
    return inner < row.size() ? row[inner] : noId;
  }
  /// The same for every inner index, by its number. It is empty if there is none.
  llvm::ArrayRef<IndexId> compositionsOf(IndexId outer) const { return indices_[outer].composed; }
  /// The first composition of a pair stands.
  void offerComposition(IndexId outer, IndexId inner, IndexId whole);
  /// Makes up `outer_then_inner` if there is none.
  IndexId compose(IndexId outer, IndexId inner);

  /// The first that is offered for an index stands.
  void offerPieces(IndexId index, llvm::ArrayRef<IndexId> pieces);
  /// Splits every index's pieces as far as they go. The next two methods need that.
  void splitPieces();
  /// An index that has no pieces is its own.
  void appendPieces(IndexId index, std::vector<IndexId> &out) const {
    const std::vector<IndexId> &pieces = indices_[index].pieces;
    if (pieces.empty())
      out.push_back(index);
    for (IndexId piece : pieces)
      out.push_back(piece);
  }
  /// Makes up `first_second…` if no index has just these pieces.
  IndexId join(llvm::ArrayRef<IndexId> pieces);

  /// For each index, its place in an order that puts an index before those composed from it.
  std::vector<uint32_t> ranksFromOutermost() const;

private:
  struct Index {
    std::string name;
    const Record *record = nullptr;
    std::vector<IndexId> composed = {};
    /// The indices that together cover it.
    std::vector<IndexId> pieces = {};
    bool isReal = false;
    bool isSplit = false;
  };

  IndexId add(std::string name, const Record &record);
  bool split(IndexId index, uint32_t depth);

  RegisterWork &work_;
  std::vector<Index> indices_;
  llvm::DenseMap<const Record *, IndexId> declared_;
  llvm::DenseMap<llvm::ArrayRef<IndexId>, IndexId> byPieces_;
};

} // namespace tdlens
