// A call of what an earlier error has lost is no second error.
include "arm_neon_incl.td"

def LOST : SInst<"vlost", "..", types>;
def CALLER : SOpInst<"vcaller", "..", "s", Op<(call "vlost", $p0)>>;
def OTHER : SOpInst<"vother", "..", "s", Op<(call "vnever", $p0)>>;
