include "toy.td"

class Loading<bit loads> : Inst<(outs GPR:$d), (ins GPR:$a)> { let mayLoad = loads; }
let hasSideEffects = 0 in
def SHOWN_STATED : Loading<1>;

// The first pattern by name decides, whatever the others are.
def SHOWN_INFERRED : Inst<(outs GPR:$d), (ins GPR:$a)>;
def B : Pat<(ctpop GPR:$a), (SHOWN_INFERRED $a)>;
def A : Pat<(abs (i32 (zextloadi8 GPR:$a))), (SHOWN_INFERRED $a)>;

def int_aaa_write : Intrinsic<[], [llvm_i32_ty], [IntrWriteMem]>;
def SHOWN_OWN : Inst<(outs), (ins GPR:$a), [(int_aaa_write GPR:$a)]>;

// A result of two instructions decides nothing.
def SHOWN_GUESSED : Inst<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(cttz GPR:$a), (SHOWN_GUESSED (SHOWN_GUESSED $a))>;
def : Pat<(ctlz GPR:$a), (ONE (SHOWN_GUESSED $a))>;

//> SHOWN_STATED: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=1 stated [set by 3«mayLoad = loads»] [value from 5«1»]
//>   mayStore=0 guessed It is unset, and no pattern selects this instruction alone.
//>   hasSideEffects=0 stated [set by 4«hasSideEffects = 0»]
//> SHOWN_INFERRED: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=1 inferred In its pattern, `ld` may load.
//>   mayStore=0 inferred In its pattern, none of its nodes may store.
//>   hasSideEffects=0 inferred In its pattern, none of its nodes has side effects.
//>     ! Without a pattern it would be guessed true. The pattern makes it false.
//>   inferred from (abs (i32 (zextloadi8 GPR:$a)))
//>     ld {mayLoad} [in the pattern 10«zextloadi8»] [properties «[SDNPHasChain, SDNPMayLoad, SDNPMemOperand]»]
//>     abs {} [in the pattern 10«abs»] [properties «[]»]
//>   root of (ctpop GPR:$a) → (SHOWN_INFERRED $a)
//>   root of (abs (i32 (zextloadi8 GPR:$a))) → (SHOWN_INFERRED $a)
//> SHOWN_OWN: ← GPR
//>   input GPR:$a [i32]
//>   mayLoad=0 inferred In its pattern, none of its nodes may load.
//>   mayStore=1 inferred In its pattern, `int_aaa_write` may store.
//>   hasSideEffects=0 inferred In its pattern, none of its nodes has side effects.
//>     ! Without a pattern it would be guessed true. The pattern makes it false.
//>   inferred from (int_aaa_write GPR:$a)
//>     int_aaa_write {mayStore} [in the pattern 13«int_aaa_write»] [properties 12«[IntrWriteMem]»]
//>   root of (int_aaa_write GPR:$a) → SHOWN_OWN
//> SHOWN_GUESSED: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=0 guessed It is unset, and no pattern selects this instruction alone.
//>   mayStore=0 guessed It is unset, and no pattern selects this instruction alone.
//>   hasSideEffects=1 guessed It is unset, and no pattern selects this instruction alone.
//>   root of (cttz GPR:$a) → (SHOWN_GUESSED (SHOWN_GUESSED $a))
//>   inside (cttz GPR:$a) → (SHOWN_GUESSED (SHOWN_GUESSED $a))
//>   inside (ctlz GPR:$a) → (ONE (SHOWN_GUESSED $a))
