// In `apply`, a typed literal is an immediate only on `G_CONSTANT`. Anywhere else it becomes a
// register, which is invalid where the instruction takes an immediate. No literal is a float.
// Mend: Leave the type off an immediate.
// Edit: (i64 8) => 8
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE $d, $x)), (apply (G_SEXT_INREG $d, $x, (i64 8)))>;
def Combiner : GICombiner<"Combiner", [rule]>;
