include "toy.td"

def SHRR : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$n, i8imm:$round)>;
def Shown : Pat<(sra GPR:$a, GPR:$n), (SHRR GPR:$a, $n, (i8 2))>;

//> (sra GPR:$a, GPR:$n) -> (SHRR GPR:$a, $n, (i8 2))
//> form (sra GPR:$a, GPR:$n), complexity 3, in {DefaultMode}
//>   sra [i32]  node 4«sra»
//>     GPR:$a [i32]  node 4«GPR:$a»
//>     GPR:$n [i32]  node 4«GPR:$n»
//>   SHRR [i32]  node 4«SHRR»
//>     GPR:$a [i32]  node 4«GPR:$a»
//>     :$n [i32]  node 4«$n»
//>     2 [i8]  node 4«2»  cast 4«i8»
