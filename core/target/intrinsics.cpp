#include "core/target/intrinsics.h"

#include "core/target/node_properties.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

namespace tdlens {
namespace {

constexpr llvm::StringLiteral namePrefix = "llvm.";
/// The most results that LLVM's encoding of signatures allows.
constexpr size_t mostResults = 257;

/// Kinds of memory, as bits.
enum Memory : uint8_t {
  Arguments = 1,
  Inaccessible = 2,
  FirstOfTarget = 4,
  SecondOfTarget = 8,
  Elsewhere = 16,
  AllMemory = 31,
};

/// Applies an intrinsic's properties in order. Each one takes something away from "may do
/// anything".
class PropertyFold {
public:
  explicit PropertyFold(RecordReader &reader) : reader_(reader) {}

  IntrinsicBehaviour run(FieldName field) {
    for (auto [index, property] : llvm::enumerate(reader_.records(field))) {
      std::string objection = apply(*property.asRecord());
      if (!objection.empty())
        reader_.fail(Code::BadIntrinsic, reader_.path(field, index), objection);
    }
    behaviour_.effects.addIf(reads_ != 0, Effect::Load);
    behaviour_.effects.addIf(writes_ != 0, Effect::Store);
    behaviour_.effects.addIf(reads_ == AllMemory && writes_ == AllMemory, Effect::Other);
    return behaviour_;
  }

private:
  /// Returns what is wrong with it, if anything.
  std::string apply(const Record &property) {
    llvm::StringRef name = property.name();
    auto isA = [&](llvm::StringRef base) { return reader_.catalog().isA(property, base); };
    if (auto touched = llvm::StringSwitch<std::optional<uint8_t>>(name)
                           .Case("IntrNoMem", 0)
                           .Case("IntrArgMemOnly", Arguments)
                           .Case("IntrInaccessibleMemOnly", Inaccessible)
                           .Case("IntrInaccessibleMemOrArgMemOnly", Arguments | Inaccessible)
                           .Default(std::nullopt)) {
      reads_ &= *touched;
      writes_ &= *touched;
    } else if (name == "IntrReadMem" || name == "IntrWriteMem") {
      bool isRead = name == "IntrReadMem";
      (isRead ? writes_ : reads_) = 0;
      if ((isRead ? reads_ : writes_) == 0)
        return quoted(name) + " contradicts an earlier property, which rules out " +
               (isRead ? "reading" : "writing");
    } else if (name == "Commutative") {
      behaviour_.isCommutative = true;
    } else if (name == "IntrHasSideEffects") {
      behaviour_.effects.add(Effects(Effect::Other));
    } else if (isA("IntrRead")) {
      reads_ &= locations(property);
    } else if (isA("IntrWrite")) {
      writes_ &= locations(property);
    } else if (isA("ArgInfo")) {
      int64_t argument = RecordReader(reader_.catalog(), property).integer("ArgNo");
      if (argument < 1)
        return "`ArgInfo` describes an argument, not the result";
      if (llvm::is_contained(described_, argument))
        return "this argument has an `ArgInfo` already";
      described_.push_back(argument);
    }
    return "";
  }

  uint8_t locations(const Record &property) {
    RecordReader reader(reader_.catalog(), property);
    uint8_t all = 0;
    for (auto [index, location] : llvm::enumerate(reader.records("MemLoc"))) {
      uint8_t memory = llvm::StringSwitch<uint8_t>(location.asRecord()->name())
                           .Case("InaccessibleMem", Inaccessible)
                           .Case("TargetMem0", FirstOfTarget)
                           .Case("TargetMem1", SecondOfTarget)
                           .Default(0);
      if (memory == 0)
        reader.fail(Code::BadIntrinsic, reader.path("MemLoc", index),
                    quoted(location) + " is not a kind of memory that LLVM knows");
      all |= memory;
    }
    reader_.fail(reader.fault());
    return all;
  }

  RecordReader &reader_;
  IntrinsicBehaviour behaviour_;
  uint8_t reads_ = AllMemory;
  uint8_t writes_ = AllMemory;
  llvm::SmallVector<int64_t, 4> described_;
};

/// Whether one word of a name could be taken for a type that an overloaded intrinsic was given.
bool resemblesType(llvm::StringRef word) {
  auto digitFollows = [&](llvm::StringRef start) {
    return word.starts_with(start) && word.size() > start.size() &&
           llvm::isDigit(word[start.size()]);
  };
  if (word.contains('_') || digitFollows("a") || digitFollows("v") || digitFollows("nxv"))
    return true;
  if (digitFollows("i") || digitFollows("p"))
    return llvm::all_of(word.drop_front(), llvm::isDigit);
  return llvm::is_contained(
      {"bf16", "f16", "f32", "f64", "f80", "f128", "ppcf128", "x86amx", "isVoid", "Metadata"},
      word);
}

} // namespace

struct Intrinsics::Fields {
  explicit Fields(const Catalog &catalog)
      : name(catalog, "LLVMName"), prefix(catalog, "TargetPrefix"), results(catalog, "RetTypes"),
        typeInfo(catalog, "TypeInfo"), types(catalog, "Types"),
        isOverloaded(catalog, "isOverloaded"), properties(catalog, "IntrProperties"),
        nodeProperties(catalog, "Properties") {}

  FieldName name, prefix, results, typeInfo, types, isOverloaded, properties, nodeProperties;
};

Intrinsics::Intrinsics(Catalog &catalog) : catalog_(catalog), byRecord_(catalog.store()) {
  Fields fields(catalog);
  for (const Record *record : catalog.inOrder(Role::Intrinsic)) {
    sorted_.push_back(&read(*record, fields));
    byRecord_.insert(*record, sorted_.back());
    catalog.report(sorted_.back()->fault);
  }
  llvm::stable_sort(sorted_, [](const Intrinsic *left, const Intrinsic *right) {
    if (left->targetPrefix.empty() != right->targetPrefix.empty())
      return left->targetPrefix.empty();
    return left->name < right->name;
  });
  for (auto [index, intrinsic] : llvm::enumerate(sorted_))
    intrinsic->number = index + 1;
  if (catalog.dialect().checksIntrinsicNames)
    checkNames();
}

const Intrinsic *Intrinsics::withNumber(int64_t number) const {
  return number >= 1 && std::cmp_less_equal(number, sorted_.size()) ? sorted_[number - 1] : nullptr;
}

Intrinsic &Intrinsics::read(const Record &record, const Fields &fields) {
  RecordReader reader(catalog_, record);
  Intrinsic &made = *catalog_.store().make<Intrinsic>();
  made.record = &record;
  readName(reader, fields, made);

  if (const Record *typeInfo = reader.record(fields.typeInfo)) {
    RecordReader signature(catalog_, *typeInfo);
    made.types = signature.records(fields.types);
    made.isOverloaded = signature.bit(fields.isOverloaded);
    reader.fail(signature.fault());
  }
  size_t resultCount = reader.list(fields.results).size();
  if (size_t most = std::min(mostResults, made.types.size()); resultCount > most)
    reader.fail(Code::BadIntrinsic, reader.path(fields.results),
                quoted(record) + " can have at most " + counted(most, "result") + ", given " +
                    llvm::Twine(resultCount));
  else
    made.resultCount = resultCount;

  Value properties = reader.require(fields.properties, ValueKind::List);
  if (auto known = behaviours_.find(properties); known != behaviours_.end()) {
    made.behaviour = known->second;
  } else {
    made.behaviour = PropertyFold(reader).run(fields.properties);
    if (!reader.fault())
      behaviours_[properties] = made.behaviour;
  }
  made.hasChain = !made.behaviour.effects.isEmpty();
  made.behaviour.effects.add(readNodeProperties(reader, fields.nodeProperties).effects);
  made.fault = reader.fault();
  return made;
}

void Intrinsics::readName(RecordReader &reader, const Fields &fields, Intrinsic &intrinsic) {
  llvm::StringRef recordName = intrinsic.record->name();
  if (!recordName.consume_front("int_"))
    reader.fail(Code::BadIntrinsic, reader.path(),
                "the name of an intrinsic must start with `int_`");
  intrinsic.name = reader.string(fields.name);
  if (intrinsic.name.empty()) {
    llvm::SmallString<64> derived{namePrefix, recordName};
    llvm::replace(derived, '_', '.');
    llvm::ArrayRef<char> kept = catalog_.store().copy<char>(derived);
    intrinsic.name = {kept.data(), kept.size()};
  }

  intrinsic.targetPrefix = reader.string(fields.prefix);
  llvm::StringRef rest = intrinsic.name;
  bool hasTarget = !intrinsic.targetPrefix.empty();
  if (!rest.consume_front(namePrefix) ||
      (hasTarget && !(rest.consume_front(intrinsic.targetPrefix) && rest.starts_with("."))))
    reader.fail(Code::BadIntrinsic, reader.path(),
                quoted(intrinsic.name) + " must start with " +
                    quoted(namePrefix + intrinsic.targetPrefix + (hasTarget ? "." : "")));
}

void Intrinsics::checkNames() {
  auto reportClash = [&](const Intrinsic &subject, const llvm::Twine &message,
                         const Intrinsic &other) {
    catalog_.report(&catalog_.fault(Code::BadIntrinsic, subject.record->span(), message.str())
                         .note(other.record->span(), quoted(*other.record) + " is defined here"));
  };

  llvm::StringMap<const Intrinsic *> firstOfTarget;
  const Intrinsic *previous = nullptr;
  // The overloaded intrinsic whose name the current run of names extends.
  const Intrinsic *stem = nullptr;
  for (const Intrinsic *current : sorted_) {
    if (!previous || previous->targetPrefix != current->targetPrefix) {
      firstOfTarget.try_emplace(current->targetPrefix, current);
      stem = nullptr;
    }
    if (previous && previous->name == current->name)
      reportClash(*current, "there is already an intrinsic named " + quoted(current->name),
                  *previous);
    previous = current;

    llvm::StringRef suffix = current->name;
    if (!stem)
      stem = current->isOverloaded ? current : nullptr;
    else if (!suffix.consume_front(stem->name) || !suffix.consume_front("."))
      stem = nullptr;
    else if (resemblesType(suffix.split('.').first))
      reportClash(*current,
                  quoted(current->name) + " could be taken for an overload of " +
                      quoted(stem->name),
                  *stem);
  }

  for (const Intrinsic *current : sorted_) {
    if (!current->targetPrefix.empty())
      break;
    llvm::StringRef word = current->name.substr(namePrefix.size()).split('.').first;
    if (const Intrinsic *owner = word.empty() ? nullptr : firstOfTarget.lookup(word))
      reportClash(*current,
                  quoted(current->name) + " is named like an intrinsic of " + quoted(word) +
                      ", but has no `TargetPrefix`",
                  *owner);
  }
}

} // namespace tdlens
