// A rule has `defs`, and then either a `match` and an `apply` or one `combine`. Match data needs an
// `apply` that is all C++.
include "combine.inc"

def rule : GICombineRule<(defs root:$d), (match (G_FNEG $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
