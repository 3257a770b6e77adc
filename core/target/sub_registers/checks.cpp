#include "core/target/sub_registers/checks.h"

#include "core/source/limits.h"
#include "core/target/sub_registers/sub_register_map.h"

namespace tdlens {
namespace {

class SubRegisterCheck {
public:
  SubRegisterCheck(Catalog &catalog, RegisterSets &sets)
      : catalog_(catalog), sets_(sets), registers_(sets.registers()),
        visitedFrom_(registers_.size(), UINT32_MAX) {}

  void run() {
    for (const Record *index : catalog_.byName(Role::SubRegisterIndex))
      readIndex(*index);
    const Record *lastChecked = nullptr;
    for (auto [id, subject] : llvm::enumerate(registers_)) {
      // The tuples of one record share their indices, and one error is enough for them all.
      if (subject.parts.empty() || broken_.contains(subject.record->index()))
        continue;
      RecordReader reader(catalog_, *subject.record);
      if (std::exchange(lastChecked, subject.record) != subject.record)
        checkIndicesDiffer(reader, subject);
      checkParts(reader, id);
      catalog_.report(reader.fault());
      if (reader.fault())
        broken_.insert(subject.record->index());
    }
    // Names can clash only where some sub-register is reached by two ways, which is rare.
    if (hasOverlap_)
      checkNames();
  }

private:
  enum class Shape : uint8_t { Tree, Overlapping, Endless };

  void readIndex(const Record &index) {
    RecordReader reader(catalog_, index);
    llvm::ArrayRef<Value> steps = reader.records("ComposedOf");
    if (steps.size() == 2) {
      auto [entry, isNew] = composed_.try_emplace({steps[0], steps[1]}, &index);
      if (!isNew)
        reader.fail(Code::BadSubRegister, reader.path(),
                    quoted(index) + " and " + quoted(*entry->second) +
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
    hasOverlap_ |= shape == Shape::Overlapping;
    if (shape == Shape::Endless)
      reader.fail(Code::BadSubRegister, reader.path("SubRegs"),
                  quoted(registers_[root].name) +
                      " contains itself, or its sub-registers are nested too deeply");
  }

  void checkNames() {
    RegisterWork work(catalog_);
    nameSubRegisters(registers_, work);
    for (Fault fault : work.faults())
      if (broken_.insert(*fault->record).second)
        catalog_.report(fault);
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

  Catalog &catalog_;
  RegisterSets &sets_;
  llvm::ArrayRef<Register> registers_;
  /// The last register whose walk reached each one.
  std::vector<RegisterId> visitedFrom_;
  llvm::DenseMap<std::pair<Value, Value>, const Record *> composed_;
  bool hasOverlap_ = false;
  /// The numbers of the records that have an error already.
  llvm::DenseSet<uint32_t> broken_;
};

} // namespace

void checkSubRegisters(Catalog &catalog, RegisterSets &sets) {
  SubRegisterCheck(catalog, sets).run();
}

} // namespace tdlens
