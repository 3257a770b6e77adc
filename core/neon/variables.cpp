#include "core/neon/variables.h"

#include "core/neon/operand_checks.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {

std::optional<Node> Variables::find(llvm::StringRef name) const {
  if (name.size() == 2 && name[0] == 'p' &&
      llvm::hexDigitValue(name[1]) < intrinsic_.parameters().size())
    return parameterNode(intrinsic_, name[1] - '0');
  auto found = temporaries_.find(name);
  return found == temporaries_.end() ? std::nullopt : std::optional(found->second);
}

NodeKind Variables::lendType(Cursor &cursor, Node &node, llvm::StringRef name, Site site) const {
  if (std::optional<Node> variable = find(name)) {
    copyType(node, *variable);
    return variable->kind;
  }
  size_t count = intrinsic_.parameters().size();
  if (Problem *problem = cursor.fail(node, Code::NeonBadOperation, std::move(site),
                                     llvm::formatv("there is no variable `${0}`", name)))
    problem->note(intrinsic_.definition->site("Prototype"),
                  count == 0 ? "the prototype has no parameters"
                             : llvm::formatv("the last parameter is `$p{0}`", count - 1).str());
  return NodeKind::Invalid;
}

void Variables::declare(llvm::StringRef name, const Node &value) {
  Node &temporary = temporaries_[name];
  temporary.kind = NodeKind::Temporary;
  copyType(temporary, value);
}

llvm::StringRef variableAt(Value dag, size_t index) {
  Value name = dag.dagArgumentNames()[index];
  return name.is(ValueKind::String) ? name.string() : "";
}

Node parameterNode(const Intrinsic &intrinsic, uint32_t index) {
  Node node;
  node.kind = NodeKind::Parameter;
  node.type = intrinsic.parameters()[index];
  node.typedBy = &intrinsic;
  node.slot = index + 1;
  return node;
}

} // namespace tdlens::neon
