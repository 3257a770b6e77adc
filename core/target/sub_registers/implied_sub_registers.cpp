#include "core/target/sub_registers/sub_register_map.h"

namespace tdlens {
namespace {

class ImpliedSearch {
public:
  ImpliedSearch(SubRegisterMap &map, RegisterWork &work)
      : map_(map), indices_(map.indices), work_(work), startingWith_(map.registers.size()) {
    for (RegisterId id : map.order)
      if (llvm::ArrayRef<RegisterId> parts = map.registers[id].parts;
          map.isCovered[id] && parts.size() > 1)
        startingWith_[parts.front()].push_back({id, parts.back()});
  }

  void complete(RegisterId whole) {
    work_.turnTo(*map_.registers[whole].record);
    map_.findNames(whole, names_);
    found_ = map_.subRegisters[whole];
    size_t declaredCount = found_.size();
    slots_.clear();
    for (auto [index, part] : found_)
      slots_.set(index, part);

    // What is found may start another, so the list grows while it is read.
    for (size_t next = 0; next < found_.size(); ++next) {
      llvm::ArrayRef<Candidate> candidates = startingWith_[found_[next].id];
      if (!work_.spend(candidates.size()))
        return;
      for (auto [id, lastPart] : candidates)
        if (names_.contains(lastPart) && id != whole && !names_.contains(id))
          consider(id);
    }

    llvm::ArrayRef<SubRegister> implied = llvm::ArrayRef(found_).drop_front(declaredCount);
    if (work_.keep(implied.size()))
      map_.subRegisters[whole] = found_;
    for (SubRegister each : implied)
      learnCompositions(whole, each);
  }

private:
  struct Candidate {
    RegisterId id;
    /// Most candidates stick out of the whole, and this shows it soonest.
    RegisterId lastPart;
  };

  void consider(RegisterId id) {
    llvm::ArrayRef<RegisterId> parts = map_.registers[id].parts;
    if (!work_.spend(parts.size()))
      return;
    pieces_.clear();
    for (RegisterId part : parts) {
      if (!names_.contains(part))
        return;
      indices_.appendPieces(names_[part], pieces_);
    }
    work_.spend(pieces_.size());
    IndexId index = indices_.join(pieces_);
    if (!slots_.insert(index, id))
      return;
    names_.set(id, index);
    found_.push_back({index, id});
  }

  void learnCompositions(RegisterId whole, SubRegister implied) {
    llvm::ArrayRef<SubRegister> below = map_.subRegisters[implied.id];
    if (!work_.spend(below.size()))
      return;
    for (auto [inner, deeper] : below) {
      IndexId name = names_[deeper];
      if (name == noId) [[unlikely]]
        return failToName(whole, implied.id, deeper);
      if (indices_.composed(implied.index, inner) == noId) [[unlikely]]
        indices_.offerComposition(implied.index, inner, name);
    }
  }

  void failToName(RegisterId whole, RegisterId implied, RegisterId deeper) {
    auto nameOf = [&](RegisterId id) { return quoted(map_.registers[id].name); };
    work_.fail(Code::BadSubRegister,
               deeper == whole
                   ? nameOf(whole) + " and " + nameOf(implied) +
                         " are covered by the same parts, so each would lie in the other"
                   : nameOf(whole) + " has all the parts of " + nameOf(implied) +
                         ", but no index for its sub-register " + nameOf(deeper),
               "SubRegs");
  }

  SubRegisterMap &map_;
  SubRegisterIndices &indices_;
  RegisterWork &work_;
  /// By register: the covered registers whose first part it is.
  std::vector<std::vector<Candidate>> startingWith_;

  /// For the register in hand: its sub-registers in order of discovery, by index, and the reverse.
  std::vector<SubRegister> found_;
  IdMap slots_;
  IdMap names_;
  std::vector<IndexId> pieces_;
};

} // namespace

void addImpliedSubRegisters(SubRegisterMap &map, RegisterWork &work) {
  map.indices.splitPieces();
  ImpliedSearch search(map, work);
  for (RegisterId id : map.order)
    if (map.isCovered[id] && !work.hasFailed())
      search.complete(id);
}

} // namespace tdlens
