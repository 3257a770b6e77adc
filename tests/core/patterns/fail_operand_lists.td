include "toy.td"

def A : Inst<(ins GPR:$d), (ins)>;

def B : Inst<(outs GPR), (ins)>;

def C : Inst<(outs GPR:$a), (ins GPR:$a)>;

def D : Inst<(outs), (ins i32:$a)>;

def E : Instruction;

def F : Inst<(outs), (ins)> { let isCall = ?; }

def pair : Operand<i32> { let MIOperandInfo = (ops GPR:$x, GPR:$y); }
def G : Inst<(outs), (ins (pair $one):$p)>;

def odd : Operand<i32> { let MIOperandInfo = (ins GPR); }
def H : Inst<(outs), (ins odd:$p)>;

class Tied<string text>
    : Inst<(outs GPR:$d, GPR:$e),
           (ins GPR:$a, GPR:$b, Operand<i32>:$c)> { let Constraints = text; }
def Sound : Tied<"@earlyclobber $e,$a = $d">;
def I : Tied<"$d=$a">;
def J : Tied<"$d = $z">;
def K : Tied<"$a = $b">;
def L : Tied<"$d = $a, $d = $b">;
def M : Tied<"$d = $a, $e = $a">;
def N : Tied<"$d = $a, @earlyclobber $e">;

//> 3:15 «ins» bad-operand-list: `OutOperandList` must start with `outs`, not `ins`
//> 5:20 «GPR» bad-operand-list: operand `GPR` needs a name
//> 7:34 «GPR:$a» bad-operand-list: `C` has two operands named `$a`
//>   7:20 «GPR:$a» note: this is the first
//> 9:27 «i32:$a» bad-operand-list: `i32` is neither an `Operand` nor a register class
//> 11:5 «E» bad-field: `E` leaves `OutOperandList` unset
//> 13:5 «F» bad-field: `F` leaves `isCall` unset
//> 16:27 «(pair $one)» bad-operand-list: `pair` has 2 sub-operands, given 1 name
//> 18:47 «ins» bad-operand-list: `MIOperandInfo` must start with `ops`, not `ins`
//> 25:14 «"$d=$a"» bad-operand-constraint: a constraint is `$a = $b`, with the spaces, or `@earlyclobber $a`, not `$d=$a`
//>   23:71 «text» note: the value comes by way of this
//> 26:14 «"$d = $z"» bad-operand-constraint: `J` has no operand `$z`
//>   23:71 «text» note: the value comes by way of this
//>   22:12 «(outs GPR:$d, GPR:$e)» note: its outputs are declared here
//>   23:12 «(ins GPR:$a, GPR:$b, Operand<i32>:$c)» note: its inputs are declared here
//> 27:14 «"$a = $b"» bad-operand-constraint: only an output and an input can be tied, but `$a` and `$b` are both inputs
//>   23:71 «text» note: the value comes by way of this
//> 28:14 «"$d = $a, $d = $b"» bad-operand-constraint: more than one input is tied to `$d`
//>   23:71 «text» note: the value comes by way of this
//> 29:14 «"$d = $a, $e = $a"» bad-operand-constraint: `$a` has more than one constraint
//>   23:71 «text» note: the value comes by way of this
//> 30:14 «"$d = $a, @earlyclobber $e"» bad-operand-constraint: `@earlyclobber` cannot follow a space; put it straight after the comma
//>   23:71 «text» note: the value comes by way of this
