// The root is a matched pattern or its result. It is erased, so `apply` defines its results again.
// Mend: Have `apply` define the root's result under the same name.
// Edit: $e => $d
include "combine.inc"

def rule : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply (COPY $e, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
