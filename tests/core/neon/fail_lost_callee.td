// A call of what an earlier error has lost is no second error.
include "arm_neon_incl.td"

def LOST : SInst<"vlost", "..", types>;
def CALLER : SOpInst<"vcaller", "..", "s", Op<(call "vlost", $p0)>>;
def OTHER : SOpInst<"vother", "..", "s", Op<(call "vnever", $p0)>>;

//> 4:33 «types» unknown-name: `types` is not defined
//> 6:51 «"vnever"» neon-no-overload: no intrinsic is named `vnever`
//>   6:38 «s» note: in `vother_s16`, which `OTHER` makes for `s`
