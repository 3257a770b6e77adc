// An operand is a `$name`, a literal or `(MIFlags …)`. Instructions do not nest, and a name is
// defined once.
// Mend: Write each instruction as a pattern of its own, and join them by a name.
// Edit: (G_FNEG $d, (G_FNEG $t, $x)) => (G_FNEG $t, $x), (G_FNEG $d, $t)
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FNEG $d, (G_FNEG $t, $x))), (apply (COPY $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
