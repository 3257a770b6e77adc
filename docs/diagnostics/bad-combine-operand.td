// An operand is a `$name`, a literal or `(MIFlags …)`. Instructions do not nest, and a name is
// defined once.
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FNEG $d, (G_FNEG $t, $x))), (apply (COPY $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
