include "toy.td"

// Both uses are one record, yet each leads to its own argument.
class Wrapped<SDNode op> : PatFrag<(ops node:$x, node:$y), (op node:$x, node:$y)>;
def : Pat<(i32 (Wrapped<sub> GPR:$a, GPR:$b)), (ANY2 $a, $b)>;
def Shown : Pat<(i64 (Wrapped<sub> GPR:$a, GPR:$b)), (ANY2 $a, $b)>;

//> 6:23 «Wrapped<sub>» type-conflict: no type fits `anonymous_14460`
//>   6:18 «i64» note: this cast makes `anonymous_14460` i64
//>   toy.td «[i32]» note: `$a` is in the register class `GPR`, which holds i32
//>   6:23 «Wrapped<sub>» note: `anonymous_14460` needs its result to have the same type as `$a`
//>   4:61 «op» note: `op` is used here
//> (i64 (Wrapped<sub> GPR:$a, GPR:$b)) -> (ANY2 $a, $b)
//> form (sub GPR:$a, GPR:$b), complexity 3, in {}
//>   sub []  fragment 6«Wrapped<sub>»  cast 6«i64»  node 4«op»  value 6«sub»
//>     GPR:$a [i32]  node 6«GPR:$a»
//>     GPR:$b [i32]  node 6«GPR:$b»
//>   ANY2  node 6«ANY2»
//>     :$a  node 6«$a»
//>     :$b  node 6«$b»
