// An instruction may list what it clobbers after its pattern.
include "toy.inc"

let Defs = [FLAGS] in
def ADD : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b),
               [(set GPR:$d, (add GPR:$a, GPR:$b)), (implicit FLAGS)]>;
