// An argument's type takes the place of the one that a fragment gives its parameter.
// Mend: Write the type in one of the two places.
// Edit: f64:$x => $x
include "combine.inc"

def negation : GICombinePatFrag<(outs root:$d), (ins $x), [(pattern (G_FNEG $d, f32:$x))]>;
def rule : GICombineRule<(defs root:$d), (match (negation $d, f64:$x)), (apply (COPY $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
