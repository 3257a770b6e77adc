include "toy.td"

def mixed : SDNode<"Toy::MIXED", SDTypeProfile<2, -1, [
  SDTCisVT<0, i32>, SDTCisPtrTy<1>, SDTCVecEltisVT<2, f32>, SDTCisEltOfVec<3, 2>,
  SDTCisSubVecOfVec<4, 2>, SDTCisOpSmallerThanOp<0, 1>]>>;
def even : PatFrag<(ops node:$a), (shl node:$a, (i32 1)), [{ return true; }]>;
def either : PatFrags<(ops node:$a, node:$b), [(add node:$a, node:$b), (or (even node:$a), node:$b)]>;
def Uses : Pat<(either GPR:$a, GPR:$b), (TWO $a, $b)>;

//? words add
//? words sext_inreg
//? words mixed
//? words either
//? users either
//? users CCR
//? users WIDE
//? users class Inst
