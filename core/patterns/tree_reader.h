// Turns a dag into a tree, with its casts applied and its fragments not yet inlined.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// A source says what to match, and a result what to emit.
enum class Side : uint8_t { Source, Result };

/// One reader serves for the trees that share their names.
class TreeReader {
public:
  /// The trees are in `field` of `record`.
  TreeReader(Compilation &compilation, Side side, const Record &record, FieldName field);

  /// `value` is the field itself, or what `step` leads to from there. Whatever cannot be read
  /// becomes a placeholder, so that a broken tree can still be drawn.
  Node &read(Value value, Value name = {});
  Node &readAt(PathStep step, Value value, Value name = {});

private:
  Node &readValue(Value value, Value name);
  Node &readLeaf(const Symbol &symbol, Value name);
  Node &readDag(Value dag, Value name);
  Node &readCast(Value dag, Value name, llvm::ArrayRef<Value> types);
  void applyCast(Node &node, llvm::ArrayRef<Value> types);
  ValuePath castPath() const { return path_.then(PathStep::dagOperator()); }
  Node &readOperation(const Symbol &symbol, Value dag, size_t firstArgument);
  Node &readRawIntrinsic(const Symbol &call, Value dag);
  Node &readArgument(Value dag, size_t index);
  Node &make(const Symbol &symbol, size_t childCount, bool isHead);
  Node &refuse(const llvm::Twine &message);
  void checkSide(const Node &node);
  void checkComplexOperands(const Node &node);

  Compilation &compilation_;
  Symbols &symbols_;
  Side side_;
  /// Where the reader stands. It is kept up to date only for a recorder.
  ValuePath path_;
  uint32_t depth_ = 0;
  /// The complex pattern and position that each name is an operand of.
  llvm::SmallDenseMap<Value, std::pair<const Symbol *, size_t>, 1> complexOperands_;
};

/// Whether `null_frag` is anywhere in a dag, which switches off the pattern that holds it.
bool mentions(Value dag, Value nullFragment);

} // namespace tdlens
