// A check on an immediate names an operand of the builtin that is not one.
include "neon.inc"

def VSHIFT : Inst<"vshift_n", "..I", "c"> {
  let ImmChecks = [ImmCheck<0, ImmCheck0_7>];
}
