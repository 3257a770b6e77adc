include "toy.td"

def SHRR : Inst<(outs GPR:$d),
                (ins GPR:$a, GPR:$n,
                     i8imm:$round)>;
def Shown : Pat<(sra GPR:$a, GPR:$n),
                (SHRR GPR:$a, GPR:$n,
                      (i16 2))>;

//> 8:28 «2» type-conflict: no type fits `2`, operand `$round` of `SHRR`
//>   8:24 «i16» note: this cast makes it i16
//>   5:22 «i8imm:$round» note: operand `$round` of `SHRR` is declared as `i8imm`, which is i8
//>   7:18 «SHRR» note: `SHRR` is used here
//> (sra GPR:$a, GPR:$n) -> (SHRR GPR:$a, GPR:$n, (i16 2))
//> form (sra GPR:$a, GPR:$n), complexity 3, in {}
//>   sra [i32]  node 6«sra»
//>     GPR:$a [i32]  node 6«GPR:$a»
//>     GPR:$n [i32]  node 6«GPR:$n»
//>   SHRR [i32]  node 7«SHRR»
//>     GPR:$a [i32]  node 7«GPR:$a»
//>     GPR:$n [i32]  node 7«GPR:$n»
//>     2 []  node 8«2»  cast 8«i16»
