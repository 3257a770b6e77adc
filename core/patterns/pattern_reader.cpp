#include "core/patterns/pattern_reader.h"

#include "core/patterns/conflicts.h"
#include "core/patterns/inference.h"
#include "core/patterns/node_notes.h"
#include "core/patterns/tree_reader.h"
#include "core/target/name_hints.h"

#include "llvm/ADT/MapVector.h"

namespace tdlens {
namespace {

/// The named values that a source reads, and those that it sets.
class SourceInterface {
public:
  using NamedNodes = llvm::SmallMapVector<Value, Node *, 16>;

  explicit SourceInterface(Compilation &compilation) : compilation_(compilation) {}

  void scan(Node &written) {
    Node *node = written.name ? typeAlone(compilation_, written) : &written;
    if (compilation_.failed())
      return;
    if (node->is(SymbolKind::Set))
      return scanSet(*node);
    if (node->is(SymbolKind::Clobbers))
      return checkClobbers(*node);
    for (Node *child : node->children())
      if (compilation_.has({child, 0}))
        scan(*child);
    if (node->name && !node->is(SymbolKind::SourceValue))
      addInput(*node);
    else
      checkUnnamed(*node);
  }

  NamedNodes inputs;
  llvm::SmallMapVector<Value, Node *, 2> outputs;

private:
  void checkUnnamed(const Node &node) {
    if (node.symbol->isRegisterValue())
      compilation_.fail(Code::BadName, node,
                        quoted(node) + " needs a name, as in " + quoted(labelOf(node) + ":$x"));
    else if (node.transform)
      compilation_.fail(Code::BadName, node,
                        quoted(node) + " has the transform " + quoted(*node.transform->record) +
                            ", so it needs a name");
  }

  void addInput(Node &node) {
    if (!node.symbol->record)
      return compilation_.fail(Code::BadName, node,
                               quotedName(node.name) + " needs a type or a register class, as in " +
                                   quoted("i32:$" + node.name.string()));
    auto [entry, isNew] = inputs.try_emplace(node.name, &node);
    if (isNew)
      return;
    Node &first = *entry->second;
    if (first.symbol->record != node.symbol->record &&
        !(first.is(SymbolKind::Intrinsic) && node.is(SymbolKind::Intrinsic)))
      return compilation_.fail(Code::BadName, node,
                               quotedName(node.name) + " is " + quoted(labelOf(node)) +
                                   " here, but each use of a name must be the same",
                               [&](Diagnostic &diagnostic) {
                                 noteNode(compilation_.context().catalog, diagnostic, first,
                                          "it is " + quoted(labelOf(first)) + " here");
                               });
    compilation_.unify({&first, 0}, {.kind = Cause::Kind::SameName, .other = {&node, 0}});
    if (!haveSameTypes(compilation_.context().typeSets, first, node))
      failToTie(compilation_, first, node);
  }

  void scanSet(Node &set) {
    if (set.childCount == 0)
      return compilation_.fail(Code::BadSet, set, "`set` takes registers and then a value");
    for (Node *written : set.children().drop_back())
      if (Node *destination = typeAlone(compilation_, *written))
        addOutput(*destination);
    scan(*set.children().back());
  }

  void checkClobbers(const Node &list) {
    for (const Node *child : list.children())
      if (!child->is(SymbolKind::Register))
        compilation_.fail(Code::BadSet, *child,
                          "`implicit` lists registers, not " + quoted(labelOf(*child)));
  }

  void addOutput(Node &node) {
    if (node.is(SymbolKind::Register))
      return;
    if (!node.symbol->isRegisterValue() && !node.is(SymbolKind::RegisterClassByMode) &&
        !node.is(SymbolKind::PointerClass) && !node.is(SymbolKind::ValueType))
      compilation_.fail(Code::BadSet, node,
                        "only a register, a register class or a value type can be set, not " +
                            quoted(node.is(SymbolKind::Variable) ? "a bare name" : labelOf(node)));
    else if (!node.name)
      compilation_.fail(Code::BadSet, node,
                        quoted(node) + " needs a name, as in " + quoted(labelOf(node) + ":$dst"));
    else if (!outputs.try_emplace(node.name, &node).second)
      compilation_.fail(Code::BadSet, node, quotedName(node.name) + " is set twice");
  }

  Compilation &compilation_;
};

/// Lines up what an instruction's pattern reads and sets with its `outs` and `ins`.
class ResultBuilder {
public:
  ResultBuilder(Compilation &compilation, const InstructionSymbol &symbol,
                SourceInterface &interface, llvm::ArrayRef<Node *> statements)
      : compilation_(compilation), catalog_(compilation.context().catalog), symbol_(symbol),
        interface_(interface), statements_(statements),
        operands_(symbol.instruction->operandList->operands) {}

  Node *build() {
    size_t outputCount = interface_.outputs.size();
    checkOutputs();
    checkInputs(operands_.drop_front(std::min(outputCount, operands_.size())));
    if (compilation_.failed())
      return nullptr;
    llvm::SmallVector<Node *, 16> children;
    for (size_t index = outputCount; index < operands_.size(); ++index)
      if (Node *child = takeInput(index))
        children.push_back(child);
    if (compilation_.failed())
      return nullptr;

    symbol_.firstInput = outputCount;
    Node &root = compilation_.make(symbol_, children.size(), symbol_.resultCount);
    llvm::copy(children, root.children().begin());
    if (Recorder *recorder = compilation_.recorder())
      recorder->add(root, {.path = {symbol_.record, {}}});
    for (uint32_t index = 0; index < outputCount; ++index) {
      Slot destination{interface_.outputs.lookup(operands_[index].name), 0};
      compilation_.narrow({&root, index}, destination.types(),
                          {.kind = Cause::Kind::SameName, .other = destination});
    }
    return &root;
  }

private:
  ValuePath pathOf(const InstructionOperand &operand) const {
    return compilation_.context().instructions.pathOf(*symbol_.record, operand);
  }

  void failUndeclared(const Node &node, llvm::StringRef list) {
    compilation_.fail(
        Code::OperandMismatch, node,
        quotedName(node.name) + " is not in the " + quoted(list) + " of " + quoted(*symbol_.record),
        [&](Diagnostic &diagnostic) { suggestOperand(diagnostic, node, list == "outs"); });
  }

  void suggestOperand(Diagnostic &diagnostic, const Node &node, bool isOutput) const {
    std::vector<KnownName> known;
    for (const InstructionOperand &operand : operands_)
      if (operand.isInOuts == isOutput)
        known.push_back({operand.name, catalog_.trace(pathOf(operand)),
                         !interface_.inputs.contains(operand.name) &&
                             !interface_.outputs.contains(operand.name)});
    suggestName(catalog_, diagnostic, node.name.string(), known);
    if (llvm::none_of(known, [](const KnownName &each) { return each.isSpare; }))
      catalog_.note(diagnostic,
                    RecordReader(catalog_, *symbol_.record)
                        .path(isOutput ? "OutOperandList" : "InOperandList"),
                    "they are declared here");
  }

  void checkInputs(llvm::ArrayRef<InstructionOperand> declared) {
    for (auto [name, node] : interface_.inputs)
      if (llvm::none_of(declared, [name = name](const InstructionOperand &each) {
            return each.name == name;
          }))
        failUndeclared(*node, "ins");
  }

  /// What the pattern sets must be the first operands, in any order.
  void checkOutputs() {
    size_t count = interface_.outputs.size();
    for (auto [name, node] : interface_.outputs) {
      const auto *operand = llvm::find_if(
          operands_, [name = name](const InstructionOperand &each) { return each.name == name; });
      size_t index = operand - operands_.begin();
      if (operand == operands_.end() || index >= symbol_.resultCount)
        failUndeclared(*node, "outs");
      else if (index >= count)
        compilation_.fail(Code::OperandMismatch, *node,
                          quotedName(name) + " is set, but an output before it is not");
      else
        checkClass(*operand, *node);
    }
  }

  void checkClass(const InstructionOperand &operand, const Node &node) {
    const Record *written = node.symbol->record;
    if (!node.isLeaf() || written == operand.record || node.is(SymbolKind::ValueType) ||
        compilation_.context().catalog.is(*written, Role::ComplexPattern))
      return;
    compilation_.fail(Code::OperandMismatch, node,
                      quotedName(operand.name) + " is " + quoted(*written) +
                          " in the pattern, but is declared as " + quoted(*operand.record),
                      [&](Diagnostic &diagnostic) {
                        catalog_.note(diagnostic, pathOf(operand), "it is declared here");
                      });
  }

  /// Null for an operand that is left to its default.
  Node *takeInput(size_t index) {
    const InstructionOperand &operand = operands_[index];
    auto *found = interface_.inputs.find(operand.name);
    if (found == interface_.inputs.end()) {
      if (!symbol_.signature[index].whole->hasDefault)
        compilation_.fail(Code::OperandMismatch, pathOf(operand),
                          "the pattern of " + quoted(*symbol_.record) + " does not " +
                              (operand.isInOuts ? "set " : "use ") + quotedName(operand.name),
                          [&](Diagnostic &diagnostic) {
                            noteLackOfName(catalog_, diagnostic, statements_, "the pattern");
                          });
      return nullptr;
    }
    const Node &input = *found->second;
    checkClass(operand, input);
    Node &node = compilation_.clone(input);
    node.predicates = nullptr;
    if (Recorder *recorder = compilation_.recorder())
      recorder->add(node, {.path = pathOf(operand)});
    const Symbol *transform = std::exchange(node.transform, nullptr);
    return transform ? &compilation_.wrap(*transform, node) : &node;
  }

  Compilation &compilation_;
  Catalog &catalog_;
  const InstructionSymbol &symbol_;
  SourceInterface &interface_;
  llvm::ArrayRef<Node *> statements_;
  llvm::ArrayRef<InstructionOperand> operands_;
};

} // namespace

WrittenTrees readPattern(Compilation &compilation) {
  const Record &record = compilation.record();
  const PatternContext::Fields &fields = compilation.context().fields;
  RecordReader reader(compilation.context().catalog, record);
  Value source = reader.dag(fields.source);
  llvm::ArrayRef<Value> results = reader.list(fields.results);
  WrittenTrees trees;
  if (compilation.inherit(reader.fault()))
    return trees;

  trees.source = &TreeReader(compilation, Side::Source, record, fields.source).read(source);
  if (results.empty())
    return trees;
  trees.result = &TreeReader(compilation, Side::Result, record, fields.results)
                      .readAt(PathStep::element(0), results.front());
  if (results.size() > 1)
    compilation.fail(Code::BadResult, reader.path(fields.results, 1),
                     "a pattern has one result tree, given " + llvm::Twine(results.size()) +
                         "; nest the instructions, or use a pseudo-instruction");
  SourceInterface(compilation).scan(*trees.source);
  return trees;
}

WrittenTrees readInstructionPattern(Compilation &compilation) {
  PatternContext &context = compilation.context();
  const Symbol &symbol = context.symbols.head(compilation.record());
  WrittenTrees trees;
  if (!symbol.is(SymbolKind::Instruction))
    compilation.fail(Code::BadNode, ValuePath{symbol.record, {}},
                     quoted(*symbol.record) + " cannot be both an instruction and an operator");
  if (compilation.failed() || compilation.inherit(symbol.fault))
    return trees;

  const auto &instruction = symbol.as<InstructionSymbol>();
  TreeReader reader(compilation, Side::Source, compilation.record(), context.fields.ownPattern);
  llvm::SmallVector<Node *, 2> statements;
  for (auto [index, dag] : llvm::enumerate(instruction.instruction->pattern.elements()))
    if (index == 0 || !compilation.failed())
      statements.push_back(&reader.readAt(PathStep::element(index), dag));

  SourceInterface interface(compilation);
  for (Node *statement : statements) {
    if (statement->resultCount != 0)
      compilation.fail(Code::BadSet, *statement,
                       "the value of " + quoted(labelOf(*statement)) +
                           " goes nowhere; wrap it in `(set …)`");
    interface.scan(*statement);
  }

  // Only the first statement is matched. The others just use up operands.
  Node &first = *statements.front();
  bool isSet = first.is(SymbolKind::Set) && first.childCount != 0;
  trees.source = isSet ? first.children().back() : &first;
  if (!compilation.failed())
    trees.result = ResultBuilder(compilation, instruction, interface, statements).build();
  return trees;
}

} // namespace tdlens
