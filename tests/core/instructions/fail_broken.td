include "toy.td"

let mayLoad = 0 in
def SHOWN_CLEARED : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (load GPR:$a))]>;

def SHOWN_NO_NAME : Inst<(outs GPR), (ins)>;

def SHOWN_BAD_PATTERN : Inst<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(fneg GPR:$a), (SHOWN_BAD_PATTERN $a)>;

def SHOWN_NO_DEFS : Inst<(outs), (ins)> { let Defs = [?]; let Predicates = ?; }

//> SHOWN_CLEARED: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=0 stated [set by 3«mayLoad = 0»]
//>     ! That is an error: `ld` in `SHOWN_CLEARED` may load.
//>   mayStore=0 inferred In its pattern, `ld` lacks `SDNPMayStore`.
//>   hasSideEffects=0 inferred In its pattern, `ld` lacks `SDNPSideEffect`.
//>     ! Without a pattern it would be guessed true. The pattern makes it false.
//>   inferred from (set GPR:$d, (load GPR:$a))
//>     ld {mayLoad} [in the pattern 4«load»] [properties «[SDNPHasChain, SDNPMayLoad, SDNPMemOperand]»]
//>   root of (set GPR:$d, (load GPR:$a)) → SHOWN_CLEARED
//> SHOWN_NO_NAME: no operands
//>   broken: operand `GPR` needs a name
//>   mayLoad=0 guessed It is unset, and no pattern selects this instruction alone.
//>   mayStore=0 guessed It is unset, and no pattern selects this instruction alone.
//>   hasSideEffects=1 guessed It is unset, and no pattern selects this instruction alone.
//> SHOWN_BAD_PATTERN: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=0 guessed It is unset, and no pattern selects this instruction alone.
//>   mayStore=0 guessed It is unset, and no pattern selects this instruction alone.
//>   hasSideEffects=1 guessed It is unset, and no pattern selects this instruction alone.
//>   root of (fneg GPR:$a) → (SHOWN_BAD_PATTERN $a)
//> SHOWN_NO_DEFS: no operands
//>   broken: `Defs` of `SHOWN_NO_DEFS` must hold only records, not `?`
//>   mayLoad=0 guessed It is unset, and no pattern selects this instruction alone.
//>   mayStore=0 guessed It is unset, and no pattern selects this instruction alone.
//>   hasSideEffects=1 guessed It is unset, and no pattern selects this instruction alone.
