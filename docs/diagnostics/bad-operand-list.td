// Each entry of `outs` and `ins` is a register class or an `Operand`, with a name of its own.
include "toy.inc"

def ADD : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$a)>;
