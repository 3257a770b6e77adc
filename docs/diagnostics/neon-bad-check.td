// A check on an immediate names an operand of the builtin that is not one.
// Mend: Name the parameter whose modifier is `I`. They count from 0.
// Edit: ImmCheck<0, ImmCheck0_7> => ImmCheck<1, ImmCheck0_7>
include "neon.inc"

def VSHIFT : Inst<"vshift_n", "..I", "c"> {
  let ImmChecks = [ImmCheck<0, ImmCheck0_7>];
}
