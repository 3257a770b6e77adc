// Each entry of `outs` and `ins` is a register class or an `Operand`, with a name of its own.
// Mend: Give each operand its own name. To tie two together, use `Constraints`.
// Edit: GPR:$a, GPR:$a => GPR:$a, GPR:$b
include "toy.inc"

def ADD : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$a)>;
