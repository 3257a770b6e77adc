// `PatFrags`: compiling one alone, and inlining them into a tree.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

using Trees = llvm::SmallVector<Node *, 2>;

/// One tree for each choice among the alternatives of the fragments in `roots`. There are none if a
/// fragment has none. The leaves of `roots` are shared with the result, not copied.
Trees inlineFragments(Compilation &compilation, llvm::ArrayRef<Node *> roots);

/// The fragment's alternatives, with other fragments inlined and with the types that follow from
/// them alone. Fragments must be compiled in order of name, the output ones last.
Trees compileFragment(Compilation &compilation, const FragmentSymbol &fragment);

} // namespace tdlens
