// A rule that no combiner has is broken. `llvm-tblgen` does not read it, so this is no error yet.
include "combine.inc"

def rule : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply (COPY $d, $y))>;
