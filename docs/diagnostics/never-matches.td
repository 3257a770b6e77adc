// The source asks for a shape that a DAG never has: a constant on the left of a commutative node,
// or `imm` for an intrinsic's `ImmArg`.
// Mend: Put the constant on the right. For an `ImmArg`, match `timm`.
// Edit: 2, GPR:$a => GPR:$a, 2
include "toy.inc"

def : Pat<(mul 2, GPR:$a), (TWO $a, $a)>;
