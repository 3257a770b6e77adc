// The text behind a node whose history was recorded.
#pragma once

#include "core/patterns/recorder.h"

namespace tdlens {

struct NodeOrigin {
  enum class Kind : uint8_t {
    /// Its own text in a dag.
    Node,
    /// Text that it got its value from, such as a template argument.
    Value,
    Cast,
    /// The use of a fragment that brought it in.
    Fragment,
  };

  Kind kind;
  Span span;
};

/// Best first: the text in the pattern itself comes before that in the fragments that it uses.
llvm::SmallVector<NodeOrigin> originsOf(const Catalog &catalog, const Event *history);

} // namespace tdlens
