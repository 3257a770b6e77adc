#pragma once

#include "core/patterns/symbol.h"

namespace tdlens {

/// Makes each symbol when it is first asked for. It reports nothing: a symbol carries its fault.
class Symbols {
public:
  Symbols(Catalog &catalog, Target &target, const Instructions &instructions,
          const Intrinsics &intrinsics, TypeSets &typeSets, TypeRules &rules);

  /// A record that is an argument of a dag. An `SDNode` or a fragment means the same there as at
  /// the head of a dag with no arguments.
  const Symbol &argument(const Record &record) {
    const Symbol *known = arguments_.lookup(record);
    return known ? *known : arguments_.insert(record, &makeArgument(record));
  }
  const Symbol &head(const Record &record) {
    const Symbol *known = heads_.lookup(record);
    return known ? *known : makeHead(record);
  }
  const OperandSymbol &operand(const Record &record);
  const Symbol &integer(int64_t number);
  const Symbol &variable() const { return variable_; }
  /// Takes the place of what could not be read.
  const Symbol &placeholder() const { return placeholder_; }

  /// The types that a field's `ValueType` stands for.
  TypeSet typesInField(RecordReader &reader, FieldName field);

  Catalog &catalog() const { return catalog_; }
  const Target &target() const { return target_; }
  TypeSets &typeSets() const { return typeSets_; }
  TypeRules &rules() const { return rules_; }

private:
  template <typename Derived> Derived &make(SymbolKind kind, const Record *record);
  const Symbol &makeArgument(const Record &record);
  const Symbol &makeHead(const Record &record);
  void readLeaf(RecordReader &reader, Symbol &symbol);
  void readComplexPattern(RecordReader &reader, Symbol &symbol);
  Symbol &makeOperator(RecordReader &reader);
  Symbol &makeIntrinsic(RecordReader &reader);
  Symbol &makeInstruction(RecordReader &reader);
  Symbol &makeFragment(RecordReader &reader);
  uint16_t countWrittenResults(Value alternative);
  llvm::ArrayRef<SignatureEntry> signatureOf(const OperandList &list);
  TypeSet typesOfValueType(RecordReader &reader, const Record &record);
  TypeSet typesOfClass(RecordReader &reader, const Record *record);
  TypeSet typesOfClassByMode(RecordReader &reader, const Record &record);

  Catalog &catalog_;
  Target &target_;
  const Instructions &instructions_;
  const Intrinsics &intrinsics_;
  TypeSets &typeSets_;
  TypeRules &rules_;
  FieldName intrinsicType_;
  RecordMap<const Symbol> arguments_;
  RecordMap<const Symbol> heads_;
  RecordMap<const OperandSymbol> operands_;
  RecordMap<const TypeProfile> profiles_;
  RecordMap<const Checked<TypeSet>> valueTypes_;
  /// The second half of a key is always 0. It frees the two numbers that the map would reserve.
  llvm::DenseMap<std::pair<int64_t, uint32_t>, const Symbol *> integers_;
  llvm::DenseMap<const OperandList *, llvm::ArrayRef<SignatureEntry>> signatures_;
  Symbol variable_;
  Symbol placeholder_;
};

} // namespace tdlens
