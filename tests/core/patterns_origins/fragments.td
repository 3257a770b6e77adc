include "toy.td"

def halve : SDNodeXForm<imm, [{ halve }]>;
def even : PatLeaf<(i32 imm), [{ test }], halve>;
def inner : PatFrag<(ops node:$x), (ctpop node:$x)>;
def outer : PatFrags<(ops node:$x, node:$y), [(sub (inner node:$x), node:$y),
                                              (shl node:$x, node:$y)]>;
def Shown : Pat<(i32 (outer GPR:$a, even:$n)), (WITH_IMM $a, even:$n)>;

//> (i32 (outer GPR:$a, even:$n)) -> (WITH_IMM $a, even:$n)
//> form (sub (ctpop GPR:$a), imm:$n), complexity 10, in {DefaultMode}
//>   sub [i32]  fragment 8«outer»  cast 8«i32»  node 6«sub»
//>     ctpop [i32]  fragment 8«outer»  fragment 6«inner»  node 5«ctpop»
//>       GPR:$a [i32]  node 8«GPR:$a»
//>     imm:$n if even [i32]  fragment 8«even:$n»  node 4«imm»  cast 4«i32»
//>   WITH_IMM [i32]  node 8«WITH_IMM»
//>     :$a [i32]  node 8«$a»
//>     halve [i32]  fragment 8«even:$n»  fragment 4«imm»
//>       imm:$n if even [i32]  fragment 8«even:$n»  node 4«imm»  cast 4«i32»
//> form (shl GPR:$a, imm:$n), complexity 7, in {DefaultMode}
//>   shl [i32]  fragment 8«outer»  cast 8«i32»  node 7«shl»
//>     GPR:$a [i32]  node 8«GPR:$a»
//>     imm:$n if even [i32]  fragment 8«even:$n»  node 4«imm»  cast 4«i32»
//>   WITH_IMM [i32]  node 8«WITH_IMM»
//>     :$a [i32]  node 8«$a»
//>     halve [i32]  fragment 8«even:$n»  fragment 4«imm»
//>       imm:$n if even [i32]  fragment 8«even:$n»  node 4«imm»  cast 4«i32»
