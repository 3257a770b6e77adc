#include "core/patterns/selector_checks.h"

#include "core/patterns/fragment_predicates.h"
#include "core/patterns/matcher_walk.h"

namespace tdlens {
namespace {

void checkPredicates(Compilation &compilation, const Node &node) {
  PatternContext &context = compilation.context();
  for (const Mark *mark = node.predicates; mark; mark = mark->earlier) {
    const Record &record = *mark->fragment->record;
    const Fault *verdict = context.predicateFaults.lookup(record);
    if (!verdict)
      verdict = &context.predicateFaults.insert(
          record, context.catalog.store().make<Fault>(
                      checkFragmentPredicate(context.catalog, *mark->fragment)));
    compilation.inherit(*verdict, &node);
  }
}

void checkMatchableNode(Compilation &compilation, const Node &node) {
  switch (node.symbol->kind) {
  case SymbolKind::Operand:
    return compilation.fail(
        Code::BadNode, node,
        quoted(labelOf(node)) +
            " only describes an instruction's operand, and cannot be matched; " +
            "use a node such as `imm`, an `ImmLeaf` or a `ComplexPattern`");
  case SymbolKind::Parameter:
    return compilation.fail(Code::BadNode, node,
                            "`node` stands for a fragment's operand, and cannot be matched; use a "
                            "type or a register class");
  case SymbolKind::NoRegister:
  case SymbolKind::Instruction:
  case SymbolKind::Transform:
    return compilation.fail(Code::BadNode, node,
                            quoted(labelOf(node)) + " can be emitted, but not matched");
  case SymbolKind::ComplexLeaf:
    if (!node.name)
      compilation.fail(Code::BadName, node,
                       quoted(node) + " needs a name, as in " + quoted(labelOf(node) + ":$x"));
    return;
  default:
    return;
  }
}

/// Counts the machine operands that each node of a result yields.
class EmitterCheck {
public:
  explicit EmitterCheck(Compilation &compilation) : compilation_(compilation) {}

  uint32_t visit(const Node &node) {
    if (node.name)
      return node.symbol->width;
    if (node.isLeaf())
      return visitLeaf(node);
    if (node.is(SymbolKind::Instruction))
      visitInstruction(node);
    else if (node.is(SymbolKind::Transform))
      visit(node.child(0));
    else
      compilation_.fail(Code::BadResult, node,
                        quoted(node) + " cannot be emitted; in a result it needs the name of a "
                                       "node in the source");
    return 1;
  }

private:
  uint32_t visitLeaf(const Node &node) {
    Catalog &catalog = compilation_.context().catalog;
    switch (node.symbol->kind) {
    case SymbolKind::RegisterClass:
      compilation_.inherit(node.symbol->fault, &node);
      return 1;
    case SymbolKind::RegisterOperand: {
      const Record *held = RecordReader(catalog, *node.symbol->record).record("RegClass");
      return held && catalog.is(*held, Role::RegisterClass) ? 1 : 0;
    }
    case SymbolKind::Integer:
    case SymbolKind::Register:
    case SymbolKind::NoRegister:
    case SymbolKind::SubRegisterIndex:
      return 1;
    default:
      return 0;
    }
  }

  void visitInstruction(const Node &node) {
    const auto &instruction = node.symbol->as<InstructionSymbol>();
    llvm::ArrayRef<Node *> rest = node.children();
    const Node *barren = nullptr;
    for (const SignatureEntry &entry : instruction.signature.drop_front(instruction.firstInput)) {
      if (entry.isDefaulted(!rest.empty())) {
        compilation_.inherit(entry.whole->defaultFault, &node);
        continue;
      }
      for (uint64_t filled = 0; filled < std::max<size_t>(entry.parts.size(), 1);) {
        if (rest.empty())
          return failShort(node, barren);
        const Node &child = *rest.consume_front();
        uint32_t width = visit(child);
        barren = width == 0 && !barren ? &child : barren;
        filled += width;
      }
    }
    if (instruction.instruction->operandList->isVariadic)
      for (const Node *child : rest)
        visit(*child);
  }

  void failShort(const Node &node, const Node *barren) {
    if (barren)
      compilation_.fail(Code::BadResult, *barren,
                        quoted(*barren) + " yields no operand for " + quoted(labelOf(node)) +
                            (barren->name ? "" : "; it may need the name of a node in the source"));
    else
      compilation_.fail(Code::OperandCount, node,
                        "these operands do not fill all the sub-operands of " +
                            quoted(labelOf(node)));
  }

  Compilation &compilation_;
};

} // namespace

void checkMatchable(Compilation &compilation, const Node &source) {
  if (source.symbol->isComplex() &&
      RecordReader(compilation.context().catalog, *source.symbol->record).list("RootNodes").empty())
    compilation.fail(Code::BadNode, source,
                     quoted(labelOf(source)) +
                         " is the whole source, so it must list the root nodes that it can match");
  MatcherWalk().walk(source, [&](const Node &node, bool isRepeat) {
    if (isRepeat)
      return;
    checkMatchableNode(compilation, node);
    checkPredicates(compilation, node);
  });
}

void checkEmittable(Compilation &compilation, const Node &result) {
  EmitterCheck(compilation).visit(result);
}

} // namespace tdlens
