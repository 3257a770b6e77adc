include "toy.td"

def : Pat<(add GPR:$left, GPR:$right), (TWO $left, $rihgt)>;
def : Pat<(sub GPR:$x, GPR:$x), (TWO $x, $y)>;
def ABS : Inst<(outs GPR:$d), (ins GPR:$src), [(set GPR:$d, (abs GPR:$source))]>;
def twice : PatFrag<(ops node:$value), (add node:$value, node:$valeu)>;
let Constraints = "$d = $scr" in
def INC : Inst<(outs GPR:$d), (ins GPR:$src, GPR:$step)>;

// One mistake, in four records.
multiclass Short<SDNode op> {
  foreach vt = [i32, i64] in
  def : Pat<(op vt:$a), (ANY2 $a)>;
}
defm : Short<abs>;
defm : Short<bswap>;

// What an argument brings in is shown at the argument.
class Unary<DAGOperand operand> : Pat<(bitreverse operand:$a), (ONE $a)>;
def : Unary<i32imm>;

//> 3:52 «$rihgt» bad-name: `$rihgt` is not in the pattern's source; did you mean `$right`?
//>   3:27 «GPR:$right» note: `$right` has no counterpart either
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//>   3:52 fix: write `$right` «$right»
//> 4:42 «$y» bad-name: `$y` is not in the pattern's source
//>   4:16 «GPR:$x» note: the source has `$x` here
//>   4:24 «GPR:$x» note: and again here
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
//> 5:66 «GPR:$source» operand-mismatch: `$source` is not in the `ins` of `ABS`; did you mean `$src`?
//>   5:36 «GPR:$src» note: `$src` has no counterpart either
//>   5:70 fix: write `$src` «$src»
//> 6:58 «node:$valeu» bad-fragment: `$valeu` is not among the operands of `twice`; did you mean `$value`?
//>   6:63 fix: write `$value` «$value»
//> 7:19 «"$d = $scr"» bad-operand-constraint: `INC` has no operand `$scr`; did you mean `$src`?
//>   8:16 «(outs GPR:$d)» note: its outputs are declared here
//>   8:31 «(ins GPR:$src, GPR:$step)» note: its inputs are declared here
//>   8:5 «INC» note: it arises in `INC`
//> 13:26 «ANY2» operand-count: `ANY2` takes 2 operands, given 1
//>   toy.td «(ins unknown:$a, unknown:$b)» note: the operands of `ANY2` are declared here
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//>   12:3 «foreach vt» note: in the turn where `vt` is `i32`
//>   15:8 «Short<abs>» note: in this use of `Short`
//>   16:8 «Short<bswap>» note: it also arises in `anonymous_14465`
//> 19:51 «operand:$a» bad-node: `i32imm` only describes an instruction's operand, and cannot be matched; use a node such as `imm`, an `ImmLeaf` or a `ComplexPattern`
//>   20:13 «i32imm» note: the value comes by way of this
//>   20:1 «def» note: it arises in `anonymous_14467`, as `llvm-tblgen` calls this record
