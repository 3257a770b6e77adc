// A field that LLVM reads is unset, or holds the wrong kind of value.
include "toy.inc"

def NOP : Instruction;
