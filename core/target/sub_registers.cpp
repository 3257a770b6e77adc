#include "core/target/sub_registers.h"

#include "core/source/limits.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace tdlens {
namespace {

/// A declared index is its record's number. Those made by composition are numbered after them.
using IndexId = uint32_t;
/// Every sub-register of one register, at any depth, under its index.
using Naming = llvm::MapVector<IndexId, RegisterId>;

class SubRegisterCheck {
public:
  SubRegisterCheck(Catalog &catalog, RegisterSets &sets)
      : catalog_(catalog), sets_(sets), registers_(sets.registers()),
        visitedFrom_(registers_.size(), UINT32_MAX), nextIndex_(catalog.records().defs().size()) {}

  void run() {
    for (const Record *index : catalog_.byName(Role::SubRegisterIndex))
      readIndex(*index);
    const Record *lastChecked = nullptr;
    const Record *lastBroken = nullptr;
    for (auto [id, subject] : llvm::enumerate(registers_)) {
      // The tuples of one record share their indices, and one error is enough for them all.
      if (subject.parts.empty() || subject.record == lastBroken)
        continue;
      RecordReader reader(catalog_, *subject.record);
      if (std::exchange(lastChecked, subject.record) != subject.record)
        checkIndicesDiffer(reader, subject);
      checkParts(reader, id);
      catalog_.report(reader.fault());
      if (reader.fault())
        lastBroken = subject.record;
    }
  }

private:
  enum class Shape : uint8_t { Tree, Overlapping, Endless };

  static IndexId idOf(Value index) { return index.asRecord()->index(); }

  void readIndex(const Record &index) {
    RecordReader reader(catalog_, index);
    llvm::ArrayRef<Value> steps = reader.records("ComposedOf");
    if (steps.size() == 2) {
      auto [entry, isNew] = composed_.try_emplace({idOf(steps[0]), idOf(steps[1])}, index.index());
      if (!isNew)
        reader.fail(Code::BadSubRegister, reader.path(),
                    quoted(index) + " and " + nameOf(entry->second) +
                        " are composed of the same two indices");
    } else if (!steps.empty()) {
      reader.fail(Code::BadSubRegister, reader.path("ComposedOf"),
                  "`ComposedOf` takes 2 indices, given " + llvm::Twine(steps.size()));
    }
    if (reader.records("CoveringSubRegIndices").size() == 1)
      reader.fail(Code::BadSubRegister, reader.path("CoveringSubRegIndices"),
                  "`CoveringSubRegIndices` takes at least 2 indices, given 1");
    catalog_.report(reader.fault());
  }

  std::string nameOf(IndexId index) const {
    llvm::ArrayRef<const Record *> defs = catalog_.records().defs();
    return index < defs.size() ? quoted(*defs[index]) : "a part of another sub-register";
  }

  static void checkIndicesDiffer(RecordReader &reader, const Register &subject) {
    llvm::SmallDenseSet<Value, 8> seen;
    for (auto [position, index] : llvm::enumerate(subject.partIndices))
      if (!seen.insert(index).second)
        reader.fail(Code::BadSubRegister, reader.path("SubRegIndices", position),
                    quoted(reader.subject()) + " uses the index " + quoted(index) + " twice");
  }

  void checkParts(RecordReader &reader, RegisterId root) {
    size_t visits = 0;
    Shape shape = walk(root, root, 0, visits);
    if (!sets_.spend(reader, visits))
      return;
    if (shape == Shape::Endless)
      reader.fail(Code::BadSubRegister, reader.path("SubRegs"),
                  quoted(registers_[root].name) +
                      " contains itself, or its sub-registers are nested too deeply");
    // Names can clash only where some sub-register is reached by two ways, which is rare.
    if (shape != Shape::Overlapping || reader.fault())
      return;
    llvm::DenseMap<RegisterId, IndexId> firstNames;
    for (auto [index, part] : nameParts(reader, root, 0)) {
      auto [entry, isNew] = firstNames.try_emplace(part, index);
      if (!isNew)
        reader.fail(Code::BadSubRegister, reader.path("SubRegs"),
                    quoted(registers_[root].name) + " has " + quoted(registers_[part].name) +
                        " both as " + nameOf(entry->second) + " and as " + nameOf(index));
    }
  }

  Shape walk(RegisterId root, RegisterId current, uint32_t depth, size_t &visits) {
    Shape shape = Shape::Tree;
    for (RegisterId part : registers_[current].parts) {
      ++visits;
      if (part == root || depth == limits::treeDepth)
        return Shape::Endless;
      bool isRepeat = std::exchange(visitedFrom_[part], root) == root;
      shape = std::max(shape, isRepeat ? Shape::Overlapping : walk(root, part, depth + 1, visits));
    }
    return shape;
  }

  /// A deeper sub-register keeps the index that it has in its parent, if that is free here. If not,
  /// it is named by the way down to it.
  const Naming &nameParts(RecordReader &reader, RegisterId id, uint32_t depth) {
    std::unique_ptr<Naming> &slot = namings_[id];
    if (slot)
      return *slot;
    slot = std::make_unique<Naming>();
    Naming &naming = *slot;
    if (depth == limits::treeDepth)
      return naming;

    const Register &subject = registers_[id];
    for (auto [index, part] : llvm::zip(subject.partIndices, subject.parts))
      naming.insert({idOf(index), part});
    // Each displaced sub-register, with every pair of indices that leads to it.
    llvm::MapVector<RegisterId, llvm::SmallVector<std::pair<IndexId, IndexId>, 2>> displaced;
    for (auto [outer, part] : llvm::zip(subject.partIndices, subject.parts)) {
      // It is copied, since a register in a cycle would be adding to what it reads.
      Naming inner = nameParts(reader, part, depth + 1);
      if (!sets_.spend(reader, inner.size()))
        return naming;
      for (auto [index, deeper] : inner)
        if (!naming.insert({index, deeper}).second)
          displaced[deeper].emplace_back(idOf(outer), index);
    }
    for (auto &[deeper, ways] : displaced) {
      const auto *declared = llvm::find_if(ways, [&](auto way) {
        return composed_.contains(way) && !naming.contains(composed_.lookup(way));
      });
      auto way = declared != ways.end() ? *declared : ways.back();
      auto [entry, isNew] = composed_.try_emplace(way, nextIndex_);
      nextIndex_ += isNew ? 1 : 0;
      naming[entry->second] = deeper;
    }
    return naming;
  }

  Catalog &catalog_;
  RegisterSets &sets_;
  llvm::ArrayRef<Register> registers_;
  /// The last register whose walk reached each one.
  std::vector<RegisterId> visitedFrom_;
  llvm::DenseMap<std::pair<IndexId, IndexId>, IndexId> composed_;
  llvm::DenseMap<RegisterId, std::unique_ptr<Naming>> namings_;
  IndexId nextIndex_;
};

} // namespace

void checkSubRegisters(Catalog &catalog, RegisterSets &sets) {
  SubRegisterCheck(catalog, sets).run();
}

} // namespace tdlens
