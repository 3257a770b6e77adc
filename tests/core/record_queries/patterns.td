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
//? users class Inst

//> words add:
//>   1 result and 2 operands
//>   the result must have the same type as operand 1
//>   the result must have the same type as operand 2
//>   the result must be an integer
//> words sext_inreg:
//>   1 result and 2 operands
//>   the result must have the same type as operand 1
//>   the result must be an integer
//>   operand 2 must be Other
//>   the type named by operand 2 must be narrower than operand 1
//> words mixed:
//>   2 results and any number of operands
//>   result 1 must be i32
//>   result 2 must be a pointer
//>   operand 1 must be a vector of f32
//>   operand 2 must have the element type of operand 1
//>   operand 3 must be a shorter vector than operand 1, with the same elements
//>   result 1 must be narrower than result 2
//> words either:
//>   (‹add› ‹node›:$a, ‹node›:$b)
//>   (‹or› (‹shl› ‹node›:$a, 1) if ‹even›, ‹node›:$b)
//> users either:
//>   "pattern" Uses (in PatternToMatch · Pat)
//> users class Inst:
//>   "instruction" ONE (Inst)
//>   "instruction" TWO (Inst)
//>   "instruction" THREE (Inst)
//>   "instruction" WITH_IMM (Inst)
//>   "instruction" ANY1 (Inst)
//>   "instruction" ANY2 (Inst)
