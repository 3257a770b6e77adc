// Something stands in a pattern that cannot be there. An `Operand` only describes an instruction's
// operand; a source matches `imm`.
// Mend: Match a constant with `imm`, or with an `ImmLeaf` if only some values will do.
// Edit: i32imm:$n => imm:$n
include "toy.inc"

def : Pat<(add GPR:$a, i32imm:$n), (TWO $a, $n)>;
