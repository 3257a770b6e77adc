include "toy.td"

def : Pat<(add GPR:$a), (ONE $a)>;

def : Pat<(ctpop GPR:$a), (TWO $a)>;

def : Pat<(ctpop GPR:$a), (ONE $a, $a)>;

def : Pat<(not GPR:$a, GPR:$b), (TWO $a, $b)>;

def : Pat<(int_ctpop GPR:$a, GPR:$b), (TWO $a, $b)>;

def : Pat<(ONE GPR:$a), (ONE $a)>;

def : Pat<(ctpop GPR:$a), (ctlz $a)>;

def : Pat<(GPR GPR:$a), (ONE $a)>;

def : Pat<(add GPR:$a, "one"), (ONE $a)>;

def : Pat<(add GPR:$a, Toy), (ONE $a)>;

def : Pat<(add GPR:$a, i32imm:$b), (WITH_IMM $a, $b)>;

def : Pat<(add GPR:$a, node:$b), (TWO $a, $b)>;

def : Pat<(add GPR:$a, (trap)), (ONE $a)>;

def : Pat<(set GPR:$d, (ctpop GPR:$a)), (ONE $a)>;

def : Pat<(sext_inreg GPR:$a, SETEQ), (ONE $a)>;

def : Pat<(ctpop (i32 GPR:$a, GPR:$b)), (TWO $a, $b)>;

def : Pat<(ctpop (i32 imm):$a), (ONE $a)>;

def : Pat<(i32 (umullohi GPR:$a, GPR:$b)), (TWO $a, $b)>;

def : Pat<(i64 (zext GPR:$a)), (REG_SEQUENCE WIDE, $a, low, $a)>;

def : Pat<(i64 (zext GPR:$a)), (REG_SEQUENCE WIDE, $a, GPR)>;

def : Pat<(ctpop GPR:$a), (WITH_IMM $a, (i32 imm))>;

def : Pat<(abs GPR:$a), (ANY2 $a, i32)>;

def : Pattern<(ctpop GPR:$a), [(ONE $a), (ONE $a)]>;

def rootless : ComplexPattern<i32, 1, "select">;
def : Pat<(i32 rootless:$a), (ONE $a)>;

def beyond : SDNode<"Toy::BEYOND", SDTypeProfile<1, -1, [SDTCisInt<3>]>>;
def : Pat<(i32 (beyond GPR:$a)), (ONE $a)>;

def POINTS : Inst<(outs GPR:$d), (ins ptr_rc:$a)>;
def : Pat<(ctpop GPR:$a), (POINTS $a)>;

def NO_RESULT : Inst<(outs OperandWithDefaultOps<i32, (ops (i32 0))>:$d), (ins GPR:$a)>;
def : Pat<(ctpop GPR:$a), (NO_RESULT $a)>;

//> 3:12 «add» operand-count: `add` takes 2 operands, given 1
//>   TargetSelectionDAG.td «SDTIntBinOp» note: the operands of `add` are declared here
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//> 5:28 «TWO» operand-count: `TWO` takes 2 operands, given 1
//>   toy.td «(ins GPR:$a, GPR:$b)» note: the operands of `TWO` are declared here
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
//> 7:28 «ONE» operand-count: `ONE` takes 1 operand, given 2
//>   toy.td «(ins GPR:$a)» note: the operands of `ONE` are declared here
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//> 9:12 «not» operand-count: `not` takes 1 operand, given 2
//>   TargetSelectionDAG.td «(ops node:$in)» note: the operands of `not` are declared here
//>   note: it arises in `anonymous_14462`, as `llvm-tblgen` calls this record
//> 11:12 «int_ctpop» operand-count: `int_ctpop` takes 1 operand, given 2
//>   Intrinsics.td «[LLVMMatchType<0>]» note: the operands of `int_ctpop` are declared here
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
//> 13:12 «ONE» bad-node: `ONE` can be emitted, but not matched
//>   note: it arises in `anonymous_14464`, as `llvm-tblgen` calls this record
//> 15:28 «ctlz» bad-node: `ctlz` can be matched, but not emitted
//>   note: it arises in `anonymous_14465`, as `llvm-tblgen` calls this record
//> 17:12 «GPR» bad-node: `GPR` cannot start a node: it is not an operator, a fragment, an instruction or a value type
//>   note: it arises in `anonymous_14466`, as `llvm-tblgen` calls this record
//> 19:24 «"one"» bad-node: `"one"` is not a record, a number or a dag
//>   note: it arises in `anonymous_14467`, as `llvm-tblgen` calls this record
//> 21:24 «Toy» bad-node: `Toy` cannot be an operand here
//>   note: it arises in `anonymous_14468`, as `llvm-tblgen` calls this record
//> 23:24 «i32imm:$b» bad-node: `i32imm` only describes an instruction's operand, and cannot be matched; use a node such as `imm`, an `ImmLeaf` or a `ComplexPattern`
//>   note: it arises in `anonymous_14469`, as `llvm-tblgen` calls this record
//> 25:24 «node:$b» bad-node: `node` stands for a fragment's operand, and cannot be matched; use a type or a register class
//>   note: it arises in `anonymous_14470`, as `llvm-tblgen` calls this record
//> 27:25 «trap» bad-node: `trap` yields no value, but one is needed here
//>   TargetSelectionDAG.td «SDTNone» note: the results of `trap` are declared here
//>   note: it arises in `anonymous_14471`, as `llvm-tblgen` calls this record
//> 29:12 «set» bad-set: `set` belongs at the top of an instruction's own pattern; a `Pat` matches just the value
//>   note: it arises in `anonymous_14472`, as `llvm-tblgen` calls this record
//> 31:31 «SETEQ» bad-node: `sext_inreg` needs a value type here, such as `i8`
//>   note: it arises in `anonymous_14473`, as `llvm-tblgen` calls this record
//> 33:19 «i32» bad-cast: a cast takes 1 operand, given 2
//>   note: it arises in `anonymous_14474`, as `llvm-tblgen` calls this record
//> 35:19 «i32» bad-cast: a cast cannot have a name; put `$a` on its operand
//>   note: it arises in `anonymous_14475`, as `llvm-tblgen` calls this record
//> 37:12 «i32» bad-cast: `umullohi` has 2 results, but this cast gives 1 type; list them all, as in `([i32, i1] …)`
//>   37:17 «umullohi» note: this is what it casts
//>   TargetSelectionDAG.td «SDTIntBinHiLoOp» note: the results of `umullohi` are declared here
//>   note: it arises in `anonymous_14476`, as `llvm-tblgen` calls this record
//> 39:33 «REG_SEQUENCE» operand-count: `REG_SEQUENCE` takes a register class and then pairs of a value and a sub-register index, given 4 operands
//>   note: it arises in `anonymous_14477`, as `llvm-tblgen` calls this record
//> 41:56 «GPR» bad-node: `REG_SEQUENCE` needs a sub-register index here
//>   note: it arises in `anonymous_14478`, as `llvm-tblgen` calls this record
//> 43:46 «imm» bad-result: `imm` cannot be emitted; in a result it needs the name of a node in the source
//>   note: it arises in `anonymous_14479`, as `llvm-tblgen` calls this record
//> 45:35 «i32» bad-result: `i32` yields no operand for `ANY2`; it may need the name of a node in the source
//>   note: it arises in `anonymous_14480`, as `llvm-tblgen` calls this record
//> 47:42 «(ONE $a)» bad-result: a pattern has one result tree, given 2; nest the instructions, or use a pseudo-instruction
//>   note: it arises in `anonymous_14481`, as `llvm-tblgen` calls this record
//> 50:16 «rootless:$a» bad-node: `rootless` is the whole source, so it must list the root nodes that it can match
//>   note: it arises in `anonymous_14482`, as `llvm-tblgen` calls this record
//> 53:17 «beyond» operand-count: the type profile of `beyond` constrains position 3, but it has 1 result and 1 operand
//>   note: it arises in `anonymous_14484`, as `llvm-tblgen` calls this record
//> 56:35 «$a» operand-mismatch: no pattern can fill this operand of `POINTS`: `ptr_rc` has no type
//>   note: it arises in `anonymous_14485`, as `llvm-tblgen` calls this record
//> 59:28 «NO_RESULT» bad-result: `NO_RESULT` has an output with a default, so it can be emitted only if it has a pattern of its own that leaves that output alone
//>   note: it arises in `anonymous_14487`, as `llvm-tblgen` calls this record
