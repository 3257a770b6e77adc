// A field that LLVM reads is unset, or holds the wrong kind of value.
// Mend: Set the field. An instruction needs both of its operand lists, even if they are empty.
// Edit: Instruction => Inst<(outs), (ins)>
include "toy.inc"

def NOP : Instruction;
