// A rule has `defs`, and then either a `match` and an `apply` or one `combine`. Match data needs an
// `apply` that is all C++.
// Mend: Add the part that is missing.
// Edit: (match (G_FNEG $d, $x)) => (match (G_FNEG $d, $x)), (apply (COPY $d, $x))
include "combine.inc"

def rule : GICombineRule<(defs root:$d), (match (G_FNEG $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
