#include "core/patterns/tree_reader.h"

#include "core/patterns/node_notes.h"
#include "core/source/limits.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tdlens {

TreeReader::TreeReader(Compilation &compilation, Side side, const Record &record, FieldName field)
    : compilation_(compilation), symbols_(compilation.context().symbols), side_(side) {
  if (compilation.recorder())
    path_ = RecordReader(compilation.context().catalog, record).path(field);
}

Node &TreeReader::readAt(PathStep step, Value value, Value name) {
  if (!compilation_.recorder())
    return readValue(value, name);
  path_.steps.push_back(step);
  Node &node = read(value, name);
  path_.steps.pop_back();
  return node;
}

Node &TreeReader::read(Value value, Value name) {
  Node &node = readValue(value, name);
  for (const TrialCast &trial : compilation_.trialCasts)
    if (trial.path == path_)
      applyCast(node, trial.types);
  return node;
}

Node &TreeReader::readArgument(Value dag, size_t index) {
  return readAt(PathStep::dagArgument(index), dag.dagArguments()[index],
                dag.dagArgumentNames()[index]);
}

Node &TreeReader::make(const Symbol &symbol, size_t childCount, bool isHead) {
  size_t resultCount = symbol.resultCount;
  if (symbol.is(SymbolKind::Fragment)) {
    // Fragments are all read before any is inlined into another, the output ones in a later round.
    const auto &used = symbol.as<FragmentSymbol>();
    const FragmentSymbol *user = compilation_.fragment;
    if (used.body && !used.body->fault && !(user && user->isOutput == used.isOutput))
      resultCount = used.body->resultCount;
  }
  Node &node = compilation_.make(symbol, childCount, resultCount);
  if (Recorder *recorder = compilation_.recorder())
    recorder->add(node, {.path = isHead ? path_.then(PathStep::dagOperator()) : path_});
  return node;
}

Node &TreeReader::refuse(const llvm::Twine &message) {
  Node &node = make(symbols_.placeholder(), 0, false);
  compilation_.fail(Code::BadNode, node, message);
  return node;
}

Node &TreeReader::readValue(Value value, Value name) {
  name = isNamed(name) ? name : Value();
  if (const Record *record = value.asRecord())
    return readLeaf(symbols_.argument(*record), name);
  if (value.is(ValueKind::Dag))
    return readDag(value, name);

  if (value.is(ValueKind::Unset)) {
    Node &node = readLeaf(symbols_.variable(), name);
    if (!name)
      compilation_.fail(Code::BadName, node, "`?` needs a name, as in `?:$x`");
    return node;
  }
  if (std::optional<int64_t> number = value.asInteger()) {
    Node &node = readLeaf(symbols_.integer(*number), {});
    if (name)
      compilation_.fail(Code::BadName, node, "a number cannot have a name");
    return node;
  }
  return refuse(quoted(value) + " is not a record, a number or a dag");
}

Node &TreeReader::readLeaf(const Symbol &symbol, Value name) {
  Node &node = make(symbol, 0, false);
  node.name = name;
  if (!symbol.isLeaf())
    checkSide(node);
  return node;
}

Node &TreeReader::readDag(Value dag, Value name) {
  llvm::SaveAndRestore deeper(depth_, depth_ + 1);
  if (depth_ > limits::treeDepth || dag.dagSize() > limits::nodeWidth) {
    Node &node = make(symbols_.placeholder(), 0, true);
    compilation_.fail(Code::LimitReached, node,
                      "a pattern may be " + llvm::Twine(limits::treeDepth) + " deep, with " +
                          counted(limits::nodeWidth, "operand") + " to a node");
    return node;
  }

  Value op = dag.dagOperator();
  if (op.is(ValueKind::List))
    return readCast(dag, name, op.elements());
  if (!op.asRecord())
    return refuse("a node starts with an operator, not " + quoted(op));
  const Symbol &symbol = symbols_.head(*op.asRecord());
  if (symbol.is(SymbolKind::Cast))
    return readCast(dag, name, op);

  Node &node = symbol.builtin == Builtin::IntrinsicCall ? readRawIntrinsic(symbol, dag)
                                                        : readOperation(symbol, dag, 0);
  node.name = isNamed(dag.dagName()) ? dag.dagName() : name;
  return node;
}

Node &TreeReader::readCast(Value dag, Value name, llvm::ArrayRef<Value> types) {
  Node &node = dag.dagSize() == 0 ? make(symbols_.placeholder(), 0, true) : readArgument(dag, 0);
  if (dag.dagSize() == 0 && isNamed(dag.dagName()))
    compilation_.fail(Code::BadCast, castPath(),
                      "the parentheses make this a cast with nothing to cast; a typed leaf is " +
                          quoted(dag.dagOperator().text() + ":$" + dag.dagName().string()) +
                          " without them");
  else if (dag.dagSize() != 1)
    compilation_.fail(Code::BadCast, castPath(),
                      "a cast takes 1 operand, given " + llvm::Twine(dag.dagSize()));
  else if (name)
    compilation_.fail(Code::BadCast, castPath(),
                      "a cast cannot have a name; put " + quotedName(name) + " on its operand");
  applyCast(node, types);
  return node;
}

void TreeReader::applyCast(Node &node, llvm::ArrayRef<Value> types) {
  if (types.empty() || types.size() != node.resultCount)
    compilation_.fail(Code::BadCast, castPath(),
                      quoted(labelOf(node)) + " has " + counted(node.resultCount, "result") +
                          ", but this cast gives " + counted(types.size(), "type") +
                          (node.resultCount > 1 ? "; list them all, as in `([i32, i1] …)`" : ""),
                      [&](Diagnostic &diagnostic) {
                        Catalog &catalog = compilation_.context().catalog;
                        noteNode(catalog, diagnostic, node, "this is what it casts");
                        noteResultList(catalog, diagnostic, node);
                      });
  if (Recorder *recorder = compilation_.recorder())
    recorder->add(node, {.kind = Event::Kind::Cast, .path = castPath()});

  for (auto [result, type] : llvm::enumerate(types.take_front(node.resultCount))) {
    const Symbol &cast = type.asRecord() ? symbols_.head(*type.asRecord()) : symbols_.placeholder();
    if (!cast.is(SymbolKind::Cast))
      compilation_.fail(Code::BadCast, castPath(), quoted(type) + " is not a value type");
    else if (!compilation_.inherit(cast.fault))
      compilation_.require({&node, static_cast<uint32_t>(result)},
                           {.kind = Cause::Kind::Cast, .given = cast.types});
  }
}

Node &TreeReader::readOperation(const Symbol &symbol, Value dag, size_t firstArgument) {
  // A shared dag can be far larger than its text, so past the limit nothing more is read.
  size_t childCount = compilation_.isFull() ? 0 : dag.dagSize() - firstArgument;
  Node &node = make(symbol, childCount, true);
  checkSide(node);
  for (size_t index = 0; index < childCount; ++index)
    node.children()[index] = &readArgument(dag, firstArgument + index);
  if (symbol.is(SymbolKind::ComplexPattern))
    checkComplexOperands(node);
  return node;
}

Node &TreeReader::readRawIntrinsic(const Symbol &call, Value dag) {
  std::optional<int64_t> number = dag.dagSize() == 0 ? 0 : dag.dagArguments()[0].asInteger();
  if (const Intrinsic *intrinsic = compilation_.context().intrinsics.withNumber(number.value_or(0)))
    return readOperation(symbols_.head(*intrinsic->record), dag, 1);
  Node &node = readOperation(call, dag, 0);
  compilation_.fail(Code::BadNode, node,
                    quoted(*call.record) +
                        " takes an intrinsic's number first; write the intrinsic's name instead");
  return node;
}

void TreeReader::checkSide(const Node &node) {
  const Symbol &symbol = *node.symbol;
  if (compilation_.inherit(symbol.fault, &node))
    return;
  bool isResultOnly = node.is(SymbolKind::Instruction) || node.is(SymbolKind::Transform);
  bool isSourceOnly = node.is(SymbolKind::Intrinsic) ||
                      (node.is(SymbolKind::Operator) && !node.is(Builtin::Immediate) &&
                       !node.is(Builtin::FloatImmediate) && !node.is(Builtin::TargetLeaf));
  if (node.is(SymbolKind::BadOperator))
    compilation_.fail(Code::BadNode, node,
                      quoted(*symbol.record) +
                          " cannot start a node: it is not an operator, a fragment, an "
                          "instruction or a value type");
  else if (side_ == Side::Source && isResultOnly)
    compilation_.fail(Code::BadNode, node,
                      quoted(*symbol.record) + " can be emitted, but not matched");
  else if (side_ == Side::Result && isSourceOnly)
    compilation_.fail(Code::BadNode, node,
                      quoted(*symbol.record) + " can be matched, but not emitted");
}

void TreeReader::checkComplexOperands(const Node &node) {
  for (auto [position, child] : llvm::enumerate(node.children())) {
    std::pair<const Symbol *, size_t> place(node.symbol, position);
    if (!child->name)
      compilation_.fail(Code::BadName, *child,
                        "each operand of " + quoted(labelOf(node)) + " needs a name");
    else if (complexOperands_.try_emplace(child->name, place).first->second != place)
      compilation_.fail(Code::BadName, *child,
                        quotedName(child->name) +
                            " is already a different operand of a complex pattern");
  }
}

bool mentions(Value dag, Value nullFragment) {
  if (!dag.is(ValueKind::Dag))
    return dag == nullFragment;
  // The operands of a cast to several types are not searched.
  if (!dag.dagOperator().asRecord())
    return false;
  return dag.dagOperator() == nullFragment ||
         llvm::any_of(dag.dagArguments(), [&](Value part) { return mentions(part, nullFragment); });
}

} // namespace tdlens
