include "toy.td"

// A constant on the left: in an instruction, through a fragment, through a template argument.
def MULI : Inst<(outs GPR:$d), (ins GPR:$a, i32imm:$k), [(set GPR:$d, (mul imm:$k, GPR:$a))]>;
def flipped : PatFrag<(ops node:$a), (xor -1, node:$a)>;
def : Pat<(flipped GPR:$a), (ONE $a)>;
multiclass Reversed<SDNode op> {
  def : Pat<(op 0, GPR:$a), (ONE $a)>;
}
defm : Reversed<sub>;
defm : Reversed<smax>;

// Only one alternative is dropped, so the pattern still serves.
def either : PatFrags<(ops node:$a), [(or 1, node:$a), (or node:$a, 2)]>;
def : Pat<(either GPR:$a), (ONE $a)>;

// Nothing types the inner instruction.
def : Pat<(abs GPR:$a), (ANY1 (ANY1 $a))>;

let TargetPrefix = "toy" in {
  def int_toy_out : Intrinsic<[], [llvm_i32_ty, llvm_i32_ty], [ImmArg<ArgIndex<1>>]>;
  def int_toy_in : Intrinsic<[llvm_i32_ty], [llvm_i32_ty]>;
}
def port : ImmLeaf<i32, [{ return isUInt<8>(Imm); }]>;
def OUT : Inst<(outs), (ins GPR:$a, i32imm:$p)>;
class Output<SDPatternOperator constant> : Pat<(int_toy_out GPR:$a, constant:$p), (OUT $a, $p)>;
def : Output<port>;
def : Output<timm>;
def : Pat<(int_toy_out imm:$a, 3), (OUT R0, $a)>;
def IN : Inst<(outs GPR:$d), (ins i32imm:$p), [(set GPR:$d, (int_toy_in timm:$p))]>;

//> 4:76 «imm:$k» never-matches: this pattern is dropped: `mul` is commutative, so a constant is always its last operand; swap them
//> 6:12 «flipped» never-matches: this pattern is dropped: `xor` is commutative, so a constant is always its last operand; swap them
//>   5:43 «-1» note: `-1` comes from this fragment
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//> 8:17 «0» never-matches: this pattern is dropped: `smax` is commutative, so a constant is always its last operand; swap them
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
//>   11:8 «Reversed<smax>» note: in this use of `Reversed`
//> 18:32 «ANY1» pattern-dropped: this pattern is dropped: nothing gives `ANY1` a type; a cast would
//>   toy.td «(outs unknown:$d)» note: the results of `ANY1` are declared here
//>   note: it arises in `anonymous_14465`, as `llvm-tblgen` calls this record
//> 26:69 «constant:$p» never-matches: this never matches: operand 2 of `int_toy_out` is a target constant, which `imm` does not match; use `timm` or a `TImmLeaf`
//>   27:14 «port» note: the value comes by way of this
//>   21:64 «ImmArg<ArgIndex<1>>» note: `ImmArg` makes it a target constant
//>   27:1 «def» note: it arises in `anonymous_14466`, as `llvm-tblgen` calls this record
//> 30 remark: operand 1 of `int_toy_in` has no `ImmArg`, so a call passes an ordinary constant, which `timm` does not match
