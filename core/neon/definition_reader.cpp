#include "core/neon/definition_reader.h"

#include "core/neon/letters.h"
#include "core/neon/limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

class DefinitionReader {
public:
  DefinitionReader(Definition &definition, Problems &problems)
      : definition_(definition), problems_(problems) {}

  std::vector<BasePair> read() {
    ValuePath self = definition_.site().path;
    definition_.name = string("Name");
    definition_.naming = naming();
    definition_.archGuard = string("ArchGuard");
    definition_.targetGuard = string("TargetGuard");
    definition_.isBigEndianSafe = number(self, "BigEndianSafe") != 0;
    if (field(self, "Operation", ValueKind::Def, "a record")) {
      ValuePath operation = definition_.site("Operation").path;
      definition_.isUnavailable = number(operation, "Unavailable") != 0;
      definition_.statements = list(operation, "Ops");
    }
    llvm::StringRef prototype = string("Prototype");
    std::vector<BasePair> pairs = readPairs();
    // Nothing else can matter to a definition that makes nothing.
    if (!pairs.empty()) {
      readPrototype(prototype);
      readChecks();
    }
    return pairs;
  }

private:
  /// A broken definition has nothing more to say.
  void fail(Code code, Site site, std::string message) {
    if (!definition_.isBroken)
      problems_.report(code, std::move(site), std::move(message), definition_);
    definition_.isBroken |= severityOf(code) == Severity::Error;
  }

  /// Null on failure. `owner` leads to a record.
  Value field(const ValuePath &owner, llvm::StringRef name, ValueKind kind, const char *expected) {
    const Record &record = *owner.value().asRecord();
    Value key = definition_.records->findName(name);
    Value value = record.field(key);
    if (kind == ValueKind::Int ? value.asInteger().has_value() : value.is(kind))
      return value;
    if (!value)
      fail(Code::BadField, {owner}, llvm::formatv("`{0}` has no field `{1}`", record.name(), name));
    else
      fail(Code::BadField, {owner.then(PathStep::field(key))},
           llvm::formatv("`{0}` of `{1}` must be {2}", name, record.name(), expected));
    return {};
  }

  llvm::StringRef string(llvm::StringRef name) {
    Value value = field(definition_.site().path, name, ValueKind::String, "a string");
    return value ? value.string() : "";
  }

  int64_t number(const ValuePath &owner, llvm::StringRef name) {
    return field(owner, name, ValueKind::Int, "a number").asInteger().value_or(0);
  }

  llvm::ArrayRef<Value> list(const ValuePath &owner, llvm::StringRef name) {
    Value value = field(owner, name, ValueKind::List, "a list");
    return value ? value.elements() : llvm::ArrayRef<Value>();
  }

  /// Only the first class that the record names counts, not what that derives from.
  Naming naming() const {
    llvm::StringRef parent = definition_.record->lineage().parents.front()->name.string();
    if (parent == "IInst" || parent == "IOpInst")
      return Naming::SignlessBuiltin;
    return parent == "VInst" ? Naming::Untyped : Naming::Typed;
  }

  bool checkLetters(const char *field, llvm::StringRef letters, llvm::ArrayRef<Letter> alphabet,
                    const char *noun) {
    llvm::StringRef rest =
        letters.drop_while([&](char letter) { return findLetter(alphabet, letter) != nullptr; });
    if (rest.empty())
      return true;
    std::string known;
    for (const Letter &each : alphabet)
      known += each.letter;
    llvm::StringRef stray = rest.take_front(llvm::getNumBytesForUTF8(rest.front()));
    fail(Code::NeonBadLetter, definition_.site(field, stray),
         llvm::formatv("`{0}` is not a {1}; those are `{2}`", stray, noun, known));
    return false;
  }

  /// Sorted by their letters, and each only once.
  std::vector<BaseType> readBaseTypes(const char *field, llvm::StringRef rest) {
    std::vector<BaseType> bases;
    while (!rest.empty() && problems_.spend(sizeof(BaseType), definition_)) {
      size_t last = rest.find_if(llvm::isLower);
      if (last == llvm::StringRef::npos) {
        fail(Code::NeonIgnored, definition_.site(field, rest),
             llvm::formatv("`{0}` is ignored, because no small letter follows to end the type",
                           rest));
        break;
      }
      llvm::StringRef letters = rest.take_front(last + 1);
      rest = rest.drop_front(last + 1);
      if (problems_.spend(letters.size(), definition_) &&
          checkLetters(field, letters, typeLetters(), "letter of a type"))
        bases.push_back({field, letters, baseTypeOf(letters)});
    }
    llvm::sort(bases, [](const BaseType &left, const BaseType &right) {
      return std::pair(left.letters, left.letters.data()) <
             std::pair(right.letters, right.letters.data());
    });
    auto isSame = [](const BaseType &left, const BaseType &right) {
      return left.letters == right.letters;
    };
    bases.erase(llvm::unique(bases, isSame), bases.end());
    return bases;
  }

  std::vector<BasePair> readPairs() {
    std::vector<BaseType> bases = readBaseTypes("Types", string("Types"));
    llvm::StringRef product = string("CartesianProductWith");
    std::vector<BaseType> others =
        readBaseTypes("CartesianProductWith", bases.empty() ? "" : product);
    std::vector<BasePair> pairs;
    for (const BaseType &base : bases) {
      if (!problems_.spend(others.size() * sizeof(BasePair), definition_))
        return {};
      if (product.empty())
        pairs.emplace_back(base, base);
      for (const BaseType &other : others)
        if (other.letters != base.letters && other.type.bits == base.type.bits)
          pairs.emplace_back(base, other);
    }
    return pairs;
  }

  void readPrototype(llvm::StringRef rest) {
    auto siteOf = [&](llvm::StringRef letters) { return definition_.site("Prototype", letters); };
    // An empty prototype still has a result.
    do {
      size_t length = rest.starts_with("(") ? rest.find(')') + 1 : 1;
      if (length == 0)
        fail(Code::NeonBadLetter, siteOf(rest), "this group of modifiers has no `)`");
      Slot slot{length == 0 ? rest : rest.take_front(length)};
      if (slot.written == "()" && !definition_.slots.empty())
        return fail(Code::NeonIgnored, siteOf(rest),
                    "an empty group ends the prototype, so this is ignored");
      if (definition_.slots.size() > limits::neonParameters)
        return fail(
            Code::LimitReached, siteOf(rest),
            llvm::formatv("an intrinsic may have at most {0} parameters", limits::neonParameters));
      // A character of several bytes is one mistake.
      if (!rest.empty() && !llvm::isASCII(rest.front()))
        slot.written = rest.take_front(llvm::getNumBytesForUTF8(rest.front()));
      checkLetters("Prototype", slot.modifiers(), modifierLetters(), "prototype modifier");
      definition_.slots.push_back(slot);
      rest = rest.drop_front(slot.written.size());
    } while (!rest.empty());
  }

  void readChecks() {
    for (auto [index, element] : llvm::enumerate(list(definition_.site().path, "ImmChecks"))) {
      ValuePath path = definition_.site("ImmChecks").path.then(PathStep::element(index));
      if (!element.asRecord())
        return fail(Code::BadField, {path}, "`ImmChecks` must hold only records");
      Value kind = field(path, "Kind", ValueKind::Def, "a record");
      if (!kind || !problems_.spend(sizeof(ImmediateCheck), definition_))
        return;
      number(path.then(PathStep::field(definition_.records->findName("Kind"))), "Value");
      definition_.checks.push_back(
          {{path}, kind.asRecord(), number(path, "ImmArgIdx"), number(path, "TypeContextArgIdx")});
    }
  }

  Definition &definition_;
  Problems &problems_;
};

} // namespace

std::vector<BasePair> readDefinition(Definition &definition, Problems &problems) {
  return DefinitionReader(definition, problems).read();
}

} // namespace tdlens::neon
