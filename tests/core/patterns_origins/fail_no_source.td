include "toy.td"

// The pattern is refused before it has a source tree.
def Shown : Inst<(outs GPR:$d, GPR:$a), (ins GPR:$a), [(set GPR:$d, (add GPR:$a, 1))]>;

//> 4:46 «GPR:$a» bad-operand-list: `Shown` has two operands named `$a`
//>   4:32 «GPR:$a» note: this is the first
//> (set GPR:$d, (add GPR:$a, 1)) -> Shown
