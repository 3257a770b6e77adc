include "toy.td"

let mayLoad = 0 in
def DENIES : Inst<(outs GPR:$d), (ins GPR:$p), [(set GPR:$d, (load GPR:$p))]>;

let mayStore = 1 in
def BOASTS : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (abs GPR:$a))]>;

def A : Pat<(ctpop GPR:$a), (ONE $a)>;
def B : Pat<(i32 (zextloadi8 GPR:$a)), (ONE $a)>;

def : Pat<(i32 (sextloadi8 GPR:$a)), (ANY1 (TWO $a, $a))>;

//> 4:63 «load» flag-mismatch: `ld` may load, but `DENIES` lacks `mayLoad`
//>   TargetSelectionDAG.td «[SDNPHasChain, SDNPMayLoad, SDNPMemOperand]» note: these properties say that `ld` may load
//>   3:15 «0» note: `mayLoad` of `DENIES` is cleared here
//> 7:49 «(set GPR:$d, (abs GPR:$a))» flag-mismatch: nothing in this pattern stores, but `BOASTS` has `mayStore`
//>   6:16 «1» note: `mayStore` of `BOASTS` is set here
//> 10:19 «zextloadi8» flag-mismatch: `ld` may load, but `ONE` lacks `mayLoad`
//>   TargetSelectionDAG.td «[SDNPHasChain, SDNPMayLoad, SDNPMemOperand]» note: these properties say that `ld` may load
//>   9:5 «A» note: `mayLoad` of `ONE` is inferred from this pattern
//> 12:17 «sextloadi8» flag-mismatch: `ld` may load, but no instruction in the result has `mayLoad`
//>   TargetSelectionDAG.td «[SDNPHasChain, SDNPMayLoad, SDNPMemOperand]» note: these properties say that `ld` may load
//>   toy.td «ANY1» note: `mayLoad` of `ANY1` is unset, and is inferred only from a result of one instruction
//>   toy.td «TWO» note: `mayLoad` of `TWO` is unset, and is inferred only from a result of one instruction
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
