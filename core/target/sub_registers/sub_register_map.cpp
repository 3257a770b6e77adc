#include "core/target/sub_registers/sub_register_map.h"

#include "core/source/limits.h"
#include "core/target/sub_registers/register_order.h"

namespace tdlens {
namespace {

/// A deeper sub-register keeps the index that it has in its parent, if that is free in the whole.
/// If not, it is displaced, and is named by a way down to it.
class Namer {
public:
  Namer(SubRegisterMap &map, RegisterWork &work)
      : map_(map), indices_(map.indices), work_(work), isVisited_(map.registers.size()) {}

  void visit(RegisterId id, uint32_t depth) {
    const Register &whole = map_.registers[id];
    if (whole.parts.empty() || isVisited_[id] || work_.hasGivenUp())
      return;
    isVisited_[id] = true;
    work_.turnTo(*whole.record);
    if (depth > limits::treeDepth)
      return work_.giveUp("sub-registers are nested too deeply");
    for (auto [index, part] : llvm::zip(whole.partIndices, whole.parts))
      if (!map_.registers[part].isArtificial)
        indices_.markReal(indices_.idOf(index));
    for (RegisterId part : whole.parts)
      visit(part, depth + 1);
    name(id);
  }

private:
  enum : uint8_t { Named, Displaced };

  // It is kept out of `visit`, whose frames pile up.
  [[gnu::noinline]] void name(RegisterId id) {
    const Register &whole = map_.registers[id];
    work_.turnTo(*whole.record);
    gather(whole);
    useKnownCompositions();
    makeUpCompositions();

    std::vector<SubRegister> &found = map_.subRegisters[id];
    found.reserve(slots_.keys().size());
    for (IndexId index : slots_.keys())
      found.push_back({index, slots_[index]});
    llvm::sort(found, [](SubRegister left, SubRegister right) { return left.index < right.index; });

    map_.findNames(id, names_);
    for (auto [index, part] : found)
      if (names_[part] != index)
        work_.fail(Code::BadSubRegister,
                   quoted(whole.name) + " has " + quoted(map_.registers[part].name) + " both as " +
                       quoted(indices_.name(names_[part])) + " and as " +
                       quoted(indices_.name(index)),
                   "SubRegs");
    for (auto [index, part] : llvm::zip(whole.partIndices, whole.parts))
      offerPieces(indices_.idOf(index), part);
  }

  void gather(const Register &whole) {
    slots_.clear();
    states_.clear();
    ways_.clear();
    for (auto [index, part] : llvm::zip(whole.partIndices, whole.parts))
      if (IndexId outer = indices_.idOf(index); slots_.insert(outer, part))
        ways_.push_back(outer);
    for (RegisterId part : whole.parts)
      for (auto [index, deeper] : below(part))
        if (!slots_.insert(index, deeper))
          states_.set(deeper, Displaced);
  }

  void useKnownCompositions() {
    for (size_t next = 0; next < ways_.size(); ++next) {
      IndexId outer = ways_[next];
      for (auto [inner, deeper] : below(slots_[outer])) {
        IndexId composed = indices_.composed(outer, inner);
        if (composed == noId || states_[deeper] != Displaced || !slots_.insert(composed, deeper))
          continue;
        states_.set(deeper, Named);
        ways_.push_back(composed);
      }
    }
  }

  /// The last ways lead to the smallest parts, whose compositions other registers can share.
  void makeUpCompositions() {
    for (IndexId outer : llvm::reverse(ways_))
      for (auto [inner, deeper] : below(slots_[outer])) {
        if (states_[deeper] != Displaced || work_.hasGivenUp())
          continue;
        states_.set(deeper, Named);
        slots_.set(indices_.compose(outer, inner), deeper);
      }
  }

  /// The index of a covered part stands for those of its own parts together.
  void offerPieces(IndexId index, RegisterId id) {
    const Register &part = map_.registers[id];
    if (!map_.isCovered[id] || part.isArtificial)
      return;
    llvm::SmallVector<IndexId> pieces;
    for (auto [inner, deeper] : llvm::zip(part.partIndices, part.parts)) {
      if (!indices_.isReal(indices_.idOf(inner)) || !names_.contains(deeper))
        return;
      pieces.push_back(names_[deeper]);
    }
    indices_.offerPieces(index, pieces);
  }

  /// Nothing, once the budget has run out.
  llvm::ArrayRef<SubRegister> below(RegisterId id) {
    llvm::ArrayRef<SubRegister> found = map_.subRegisters[id];
    return work_.keep(found.size()) ? found : llvm::ArrayRef<SubRegister>();
  }

  SubRegisterMap &map_;
  SubRegisterIndices &indices_;
  RegisterWork &work_;
  std::vector<bool> isVisited_;

  /// For the register in hand: its sub-registers by index, and the reverse.
  IdMap slots_;
  IdMap names_;
  /// By sub-register, for those that were ever displaced.
  IdMap states_;
  /// The indices under which displaced sub-registers may lie.
  std::vector<IndexId> ways_;
};

} // namespace

void SubRegisterMap::findNames(RegisterId whole, IdMap &names) {
  names.clear();
  for (auto [index, part] : llvm::zip(registers[whole].partIndices, registers[whole].parts))
    names.insert(part, indices.idOf(index));
  for (auto [index, part] : subRegisters[whole])
    names.insert(part, index);
}

SubRegisterMap nameSubRegisters(llvm::ArrayRef<Register> registers, RegisterWork &work) {
  Catalog &catalog = work.catalog();
  SubRegisterMap map{
      registers, SubRegisterIndices(work), compoundRegistersInOrder(catalog, registers),
      std::vector<std::vector<SubRegister>>(registers.size()), std::vector<bool>(registers.size())};
  FieldName covered(catalog, "CoveredBySubRegs");
  for (RegisterId id : map.order) {
    const Record &record = *registers[id].record;
    map.isCovered[id] =
        catalog.is(record, Role::RegisterTuples) || RecordReader(catalog, record).bit(covered);
  }
  Namer namer(map, work);
  for (RegisterId id : map.order)
    namer.visit(id, 0);
  return map;
}

} // namespace tdlens
