// The mask of a shuffle cannot be evaluated, or picks a number of lanes that makes no vector.
// Mend: Pick as many lanes as the result has.
// Edit: (decimate mask0, 3) => mask0
include "neon.inc"

def VTHIRDS : Inst<"vthirds", "..", "c", Op<(shuffle $p0, $p0, (decimate mask0, 3))>>;
