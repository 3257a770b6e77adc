// The `$variables` of an operation: its parameters `$p0`, `$p1`…, and what `save_temp` declares.
#pragma once

#include "core/neon/cursor.h"

#include "llvm/ADT/StringMap.h"

namespace tdlens::neon {

class Variables {
public:
  explicit Variables(const Intrinsic &intrinsic) : intrinsic_(intrinsic) {}

  /// A node that reads the variable, if there is one of that name.
  std::optional<Node> find(llvm::StringRef name) const;
  /// Gives `node` the variable's type, and returns the variable's kind. If there is no such
  /// variable, it fails at `site`.
  NodeKind lendType(Cursor &cursor, Node &node, llvm::StringRef name, Site site) const;
  void declare(llvm::StringRef name, const Node &value);

private:
  const Intrinsic &intrinsic_;
  llvm::StringMap<Node> temporaries_;
};

/// The name that a dag gives an argument. Empty if it has none.
llvm::StringRef variableAt(Value dag, size_t index);
Node parameterNode(const Intrinsic &intrinsic, uint32_t index);

} // namespace tdlens::neon
