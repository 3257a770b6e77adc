// An instruction's `Constraints` must tie one of its outputs to one of its inputs, or mark one
// `@earlyclobber`.
// Mend: Use the names that `outs` and `ins` give.
// Edit: $scr => $src
include "toy.inc"

def INC : Inst<(outs GPR:$d), (ins GPR:$src)> {
  let Constraints = "$d = $scr";
}
