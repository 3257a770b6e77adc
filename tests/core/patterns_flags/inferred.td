include "toy.td"

def LOADS : Inst<(outs GPR:$d), (ins GPR:$p), [(set GPR:$d, (load GPR:$p))]>;
def STORES : Inst<(outs), (ins GPR:$v, GPR:$p), [(store GPR:$v, GPR:$p)]>;
def TRAPS : Inst<(outs), (ins), [(trap)]>;
let mayLoad = 1 in
def CLAIMS : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (abs GPR:$a))]>;

// Only the first pattern by name decides, and only with a result of one instruction.
def B : Pat<(ctpop GPR:$a), (ONE $a)>;
def A : Pat<(i32 (zextloadi8 GPR:$a)), (ONE $a)>;
def : Pat<(sub GPR:$a, GPR:$b), (TWO (ONE $a), $b)>;

def int_aaa_read : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrReadMem]>;
def int_aaa_any : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty, llvm_i32_ty]>;
def : Pat<(int_aaa_read GPR:$a), (ANY1 $a)>;
def : Pat<(int_aaa_any GPR:$a, GPR:$b, GPR:$c), (THREE $a, $b, $c)>;

//> ONE: mayLoad
//> TWO: hasSideEffects
//> THREE: mayLoad mayStore hasSideEffects
//> WITH_IMM: hasSideEffects
//> ANY1: mayLoad
//> ANY2: hasSideEffects
//> LOADS: mayLoad
//> STORES: mayStore
//> TRAPS: hasSideEffects
//> CLAIMS: mayLoad
