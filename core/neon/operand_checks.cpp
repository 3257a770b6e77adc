#include "core/neon/operand_checks.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {

void copyType(Node &to, const Node &from) {
  to.type = from.type;
  to.typedBy = from.typedBy;
  to.slot = from.slot;
}

bool uses(Cursor &cursor, Node &node, Value dag, size_t least, size_t most, llvm::StringRef what) {
  if (dag.dagSize() > most)
    cursor.warn(Code::NeonIgnored, cursor.argument(most),
                llvm::formatv("`{0}` takes {1}, so this is ignored", operatorName(dag), what));
  return cursor.takes(node, dag, least, SIZE_MAX, what);
}

std::optional<llvm::StringRef> stringAt(Cursor &cursor, Node &node, Value dag, uint32_t index) {
  if (Value argument = dag.dagArguments()[index]; argument.is(ValueKind::String))
    return argument.string();
  cursor.fail(node, Code::NeonBadOperation, cursor.argument(index),
              llvm::formatv("`{0}` needs a string here", operatorName(dag)));
  return std::nullopt;
}

bool areTyped(llvm::ArrayRef<Node> operands) {
  return llvm::all_of(operands, [](const Node &operand) { return operand.type.has_value(); });
}

bool unify(Cursor &cursor, Node &node, llvm::StringRef subject) {
  if (!areTyped(node.operands))
    return false;
  const Node &left = node.operands.front();
  const Node &right = node.operands.back();
  if (*left.type == *right.type) {
    copyType(node, left);
    return true;
  }
  if (Problem *problem =
          cursor.fail(node, Code::NeonTypeMismatch, cursor.here(),
                      llvm::formatv("`{0}` needs operands of one type, given `{1}` and `{2}`",
                                    subject, *left.type, *right.type))) {
    cursor.noteType(*problem, left);
    cursor.noteType(*problem, right);
  }
  return false;
}

bool require(Cursor &cursor, Node &node, const Node &operand, bool (CType::*test)() const,
             const char *what) {
  if (!operand.type || ((*operand.type).*test)())
    return operand.type.has_value();
  if (Problem *problem = cursor.fail(
          node, Code::NeonTypeMismatch, cursor.argument(operand.position),
          llvm::formatv("`{0}` needs {1} here, given `{2}`", node.text, what, *operand.type)))
    cursor.noteType(*problem, operand);
  return false;
}

} // namespace tdlens::neon
