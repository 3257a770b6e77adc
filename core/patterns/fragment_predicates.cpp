#include "core/patterns/fragment_predicates.h"

#include "core/patterns/node.h"

namespace tdlens {
namespace {

/// The kinds of memory access, as bits.
enum Access : uint8_t { Loads = 1, Stores = 2, Atomics = 4 };
constexpr std::array<std::pair<Access, const char *>, 3> accessFields = {
    {{Loads, "IsLoad"}, {Stores, "IsStore"}, {Atomics, "IsAtomic"}}};

/// A field that narrows down a memory access.
struct Refinement {
  const char *field;
  /// The accesses that it applies to.
  uint8_t accesses;
  /// Whether `false` is a condition too, rather than the lack of one.
  bool countsIfFalse = false;
  /// Whether it says how a load is extended. At most one such field may be set.
  bool isExtension = false;
};

constexpr std::array<Refinement, 15> refinements = {{
    {"MemoryVT", Loads | Stores | Atomics},
    {"ScalarMemoryVT", Loads | Stores},
    {"IsUnindexed", Loads | Stores},
    {"IsNonExtLoad", Loads | Atomics, false, true},
    {"IsAnyExtLoad", Loads | Atomics, false, true},
    {"IsSignExtLoad", Loads | Atomics, false, true},
    {"IsZeroExtLoad", Loads | Atomics, false, true},
    {"IsTruncStore", Stores, true},
    {"IsAtomicOrderingMonotonic", Atomics},
    {"IsAtomicOrderingAcquire", Atomics},
    {"IsAtomicOrderingRelease", Atomics},
    {"IsAtomicOrderingAcquireRelease", Atomics},
    {"IsAtomicOrderingSequentiallyConsistent", Atomics},
    {"IsAtomicOrderingAcquireOrStronger", Atomics, true},
    {"IsAtomicOrderingReleaseOrStronger", Atomics, true},
}};

bool isTrue(RecordReader &reader, FieldName field) { return reader.optionalBit(field) == true; }

bool isSet(RecordReader &reader, const Refinement &refinement) {
  Value value = reader.optional(refinement.field);
  return value && (refinement.countsIfFalse || value.asInteger() != 0);
}

std::string nameAccesses(uint8_t accesses) {
  std::string text;
  for (auto [access, field] : accessFields)
    if ((accesses & access) != 0)
      text += (text.empty() ? "" : " or ") + quoted(field);
  return text;
}

void checkImmediatePredicate(RecordReader &reader) {
  auto refuse = [&](const char *field) {
    reader.fail(Code::BadPredicate, reader.path(field),
                quoted(reader.subject()) + " tests an immediate, so it cannot set " +
                    quoted(field));
  };
  for (auto [access, field] : accessFields)
    if (access != Atomics && isTrue(reader, field))
      refuse(field);
  for (const Refinement &refinement : refinements)
    if (refinement.accesses != Atomics && isSet(reader, refinement))
      refuse(refinement.field);
}

void checkAccess(RecordReader &reader) {
  uint8_t own = 0;
  const char *ownField = nullptr;
  for (auto [access, field] : accessFields) {
    if (!isTrue(reader, field))
      continue;
    if (ownField)
      reader.fail(Code::BadPredicate, reader.path(field),
                  quoted(field) + " and " + quoted(ownField) + " exclude each other");
    own = access;
    ownField = field;
  }

  bool isRefined = false;
  const char *extension = nullptr;
  for (const Refinement &refinement : refinements) {
    if (!isSet(reader, refinement))
      continue;
    isRefined = true;
    if ((refinement.accesses & own) == 0)
      reader.fail(Code::BadPredicate, reader.path(refinement.field),
                  quoted(refinement.field) + " needs " + nameAccesses(refinement.accesses));
    if (refinement.isExtension && extension)
      reader.fail(Code::BadPredicate, reader.path(refinement.field),
                  quoted(refinement.field) + " and " + quoted(extension) + " exclude each other");
    extension = refinement.isExtension ? refinement.field : extension;
  }
  if (!ownField)
    return;

  if (reader.optional("AddressSpaces")) {
    isRefined = true;
    if (!llvm::all_of(reader.list("AddressSpaces"),
                      [](Value space) { return space.asInteger().has_value(); }))
      reader.fail(Code::BadPredicate, reader.path("AddressSpaces"),
                  "`AddressSpaces` must hold only numbers");
  }
  isRefined |= own != Atomics && reader.optional("MinAlignment").asInteger() >= 1;
  if (!isRefined)
    reader.fail(Code::BadPredicate, reader.path(ownField),
                quoted(ownField) + " tests nothing by itself; also set a field such as `MemoryVT`");
}

/// The predicate's code sees its node as one C++ class, whichever alternative matched.
void checkNodeClass(RecordReader &reader, const FragmentBody &body) {
  auto classOf = [](const Node *root) {
    const Symbol &symbol = *root->symbol;
    return symbol.is(SymbolKind::Operator) ? symbol.as<OperatorSymbol>().nodeClass : "SDNode";
  };
  for (const Node *root : body.alternatives)
    if (llvm::StringRef first = classOf(body.alternatives.front()); classOf(root) != first)
      reader.fail(Code::BadPredicate, reader.path(),
                  "the predicate of " + quoted(reader.subject()) + " would have to test both " +
                      quoted(first) + " and " + quoted(classOf(root)) + " nodes");
}

} // namespace

void readFragmentPredicate(RecordReader &reader, FragmentSymbol &fragment) {
  RecordReader use(reader.catalog(), reader.subject());
  fragment.needsScope = isTrue(use, "PredicateCodeUsesOperands");
  fragment.hasPredicate =
      llvm::any_of(std::array{"IsLoad", "IsStore", "IsAtomic", "HasNoUse", "HasOneUse"},
                   [&](const char *field) { return isTrue(use, field); }) ||
      !use.string("PredicateCode").empty() || !use.string("ImmediateCode").empty();
  if (use.optional("GISelLeafPredicateCode") && !use.string("GISelPredicateCode").empty())
    use.fail(Code::BadPredicate, use.path("GISelLeafPredicateCode"),
             "`GISelLeafPredicateCode` and `GISelPredicateCode` exclude each other");
  fragment.useFault = use.fault();
}

Fault checkFragmentPredicate(Catalog &catalog, const FragmentSymbol &fragment) {
  RecordReader reader(catalog, *fragment.record);
  if (!reader.string("ImmediateCode").empty()) {
    checkImmediatePredicate(reader);
    if (!isTrue(reader, "IsAPFloat"))
      reader.bit("IsAPInt");
  } else {
    checkNodeClass(reader, *fragment.body);
    checkAccess(reader);
  }
  return reader.fault();
}

} // namespace tdlens
