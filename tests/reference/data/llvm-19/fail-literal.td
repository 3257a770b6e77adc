// A number must still fit a type that is narrower than 32 bits.
include "toy.inc"

def BYTE : Inst<(outs GPR:$d), (ins GPR:$a, i8imm:$n)>;
def : Pat<(ctpop GPR:$a), (BYTE $a, 256)>;
