// A `GICombinePatFrag` with `outs` has one root among them, and every alternative defines them all.
// Mend: Define each of the `outs` in each alternative.
// Edit: $other => $d
include "combine.inc"

def negation : GICombinePatFrag<(outs root:$d), (ins $x),
  [(pattern (G_FNEG $d, $x)), (pattern (G_FABS $other, $x))]>;
def rule : GICombineRule<(defs root:$d), (match (negation $d, $x)), (apply (COPY $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
