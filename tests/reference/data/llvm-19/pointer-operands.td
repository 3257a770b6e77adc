// A `PointerLikeRegClass` is a class of `iPTR`, even if it is an `Operand` too.
include "toy.inc"

def base : Operand<iPTR>, PointerLikeRegClass<1>;
def mem : Operand<iPTR> { let MIOperandInfo = (ops ptr_rc, i32imm); }
def LOAD : Inst<(outs GPR:$d), (ins ptr_rc:$p), [(set GPR:$d, (load ptr_rc:$p))]>;
def STORE : Inst<(outs), (ins GPR:$v, base:$p), [(store GPR:$v, base:$p)]>;
def LOADI : Inst<(outs GPR:$d), (ins mem:$p)>;
def PLOAD : Inst<(outs ptr_rc:$d), (ins ptr_rc:$p), [(set ptr_rc:$d, (sextloadi8 ptr_rc:$p))]>;
def : Pat<(Word (zextloadi8 ptr_rc:$p)), (LOADI $p, 0)>;
