// Something stands in a pattern that cannot be there. An `Operand` only describes an instruction's
// operand; a source matches `imm`.
include "toy.inc"

def : Pat<(add GPR:$a, i32imm:$n), (TWO $a, $n)>;
