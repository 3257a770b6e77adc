include "toy.td"

// Each of these has an error, and nothing that uses them adds another.
def BROKEN : Inst<(outs GRP:$d), (ins GPR:$a)>;
def : Pat<(abs GPR:$a), (BROKEN $a)>;
def unread : PatFrag<(ops node:$a), (add node:$a)>;
def : Pat<(unread GPR:$a), (ONE $a)>;
def : Pat<(abs (unread GPR:$a)), (ONE $a)>;
def : Pat<(bswap GPR:$a) (ONE $a)>;

// These stand on their own.
def : Pat<(fneg GPR:$a), (ONE $a)>;
def : Pat<(mul 3, GPR:$a), (ONE $a)>;

//> 4:25 «GRP» unknown-name: `GRP` is not defined; did you mean `GPR`?
//>   4:25 fix: write `GPR` «GPR»
//> 9:26 «(» syntax: expected `,` or `>`, found `(`
//>   9:10 «<» note: to close this
//> 6:38 «add» operand-count: `add` takes 2 operands, given 1
//>   TargetSelectionDAG.td «SDTIntBinOp» note: the operands of `add` are declared here
//> 12:12 «fneg» type-conflict: no type fits `fneg`
//>   toy.td «[i32]» note: `$a` is in the register class `GPR`, which holds i32
//>   12:12 «fneg» note: `fneg` needs its result to have the same type as `$a`
//>   12:12 «fneg» note: `fneg` needs its result to be floating-point
//>   note: it arises in `anonymous_14462`, as `llvm-tblgen` calls this record
//> 13:16 «3» never-matches: this pattern is dropped: `mul` is commutative, so a constant is always its last operand; swap them
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
