include "toy.td"

// Both uses are one record, yet each leads to its own argument.
class Wrapped<SDNode op> : PatFrag<(ops node:$x, node:$y), (op node:$x, node:$y)>;
def : Pat<(i32 (ctpop (Wrapped<sub> GPR:$a, GPR:$b))), (ANY2 $a, $b)>;
def Shown : Pat<(i32 (Wrapped<sub> GPR:$b, GPR:$a)), (ANY2 $a, $b)>;

//> (i32 (Wrapped<sub> GPR:$b, GPR:$a)) -> (ANY2 $a, $b)
//> form (sub GPR:$b, GPR:$a), complexity 3, in {DefaultMode}
//>   sub [i32]  fragment 6«Wrapped<sub>»  cast 6«i32»  node 4«op»  value 6«sub»
//>     GPR:$b [i32]  node 6«GPR:$b»
//>     GPR:$a [i32]  node 6«GPR:$a»
//>   ANY2 [i32]  node 6«ANY2»
//>     :$a [i32]  node 6«$a»
//>     :$b [i32]  node 6«$b»
