include "toy.td"

def unused : PatFrag<(ops node:$a, node:$b), (ctpop node:$a)>;

def undeclared : PatFrag<(ops node:$a), (sub node:$a, node:$b)>;

def typed : PatFrag<(ops GPR:$a), (ctpop node:$a)>;

def headless : PatFrag<(add node:$a), (ctpop node:$a)>;

def endless : PatFrag<(ops node:$a), (ctpop (!cast<PatFrag>("endless") node:$a))>;
def early : PatFrag<(ops node:$a), (endless node:$a)>;

// Those that use a broken fragment say nothing more.
def broken : PatFrag<(ops node:$a), (sub node:$a)>;
def user : PatFrag<(ops node:$a), (ctpop (broken node:$a))>;
def : Pat<(user GPR:$a), (ONE $a)>;

def either : PatFrags<(ops), [(i32 imm), (i32 timm)]>;
def : Pat<(sub GPR:$a, imm:$b), (WITH_IMM $a, either:$b)>;

def output : OutPatFrag<(ops node:$a), (ONE $a)>;
def EARLY : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (output GPR:$a))]>;

def recast : PatFrag<(ops node:$a), (bitconvert node:$a), [{ test }]>;
def : Pat<(i32 (recast GPR:$a)), (ONE $a)>;

def open : OperandWithDefaultOps<i32, (ops 0)>;

//> 3:36 «node:$b» bad-fragment: `unused` never uses `$b`
//>   3:47 «ctpop» note: its tree starts here
//> 5:55 «node:$b» bad-fragment: `$b` is not among the operands of `undeclared`
//> 7:26 «GPR:$a» bad-fragment: a fragment's operand is written `node:$name`
//> 9:25 «add» bad-fragment: a fragment's operands start with `ops`, not `add`
//> 12:37 «endless» limit-reached: inlining goes more than 400 levels deep; a fragment may be using itself
//> 15:38 «sub» operand-count: `sub` takes 2 operands, given 1
//>   TargetSelectionDAG.td «SDTIntBinOp» note: the operands of `sub` are declared here
//> 20:34 «WITH_IMM» bad-result: a result must be one tree, but its fragments give 2 alternatives
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
//> 23:62 «output» bad-node: `output` is an `OutPatFrag`, so it belongs in the result of a `Pat`
//> 26:17 «recast» bad-predicate: this `bitconvert` is from i32 to itself, so there is no node for the predicate of `recast` to test
//>   25:38 «bitconvert» note: `bitconvert` comes from this fragment
//>   26:12 «i32» note: this cast makes `recast` i32
//>   toy.td «[i32]» note: it is in the register class `GPR`, which holds i32
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//> 28:44 «0» ambiguous-type: `0` could be i32, i64, v2i32, v4i32 or v2i64; a cast would decide
//>   28:44 «0» note: it needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>   28:44 «0» note: it is a number, so its type is an integer
//>   toy.td «i32» note: i32 is possible because `CCR` holds it
//>   toy.td «v4i32» note: v4i32 is possible because `VEC` holds it
//>   toy.td «v2i64» note: v2i64 is possible because `VEC` holds it
//>   toy.td «v2i32» note: v2i32 is possible because `VEC` holds it
//>   toy.td «i64» note: i64 is possible because `WIDE` holds it
