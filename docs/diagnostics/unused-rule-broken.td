// A rule that no combiner has is broken. `llvm-tblgen` does not read it, so this is no error yet.
// Mend: Mend it before a combiner lists it, or remove it.
// Edit: $y => $x
include "combine.inc"

def rule : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply (COPY $d, $y))>;
