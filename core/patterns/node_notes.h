// Notes that errors about a pattern's shape have in common. Everything here needs a recorder.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// A diagnostic at a node's best place, with notes at the other text that it comes through.
Diagnostic diagnosticAt(const Catalog &catalog, Code code, const Node &node, std::string message);
/// The same as notes on an existing diagnostic.
void noteNode(const Catalog &catalog, Diagnostic &diagnostic, const Node &node,
              std::string message);

/// Notes where the record at the head of a node declares its operands, or its results.
void noteOperandList(Catalog &catalog, Diagnostic &diagnostic, const Node &node);
void noteResultList(Catalog &catalog, Diagnostic &diagnostic, const Node &node);

/// For a name that `trees` lack: notes the names that they repeat, since one may be a slip for it,
/// or else the first tree. `what` is how to refer to them.
void noteLackOfName(const Catalog &catalog, Diagnostic &diagnostic, llvm::ArrayRef<Node *> trees,
                    llvm::StringRef what);

} // namespace tdlens
