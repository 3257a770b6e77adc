include "toy.td"

def MyUntyped : RegisterClass<"Toy", [], 32, (add R0)>;
def MyEmpty : RegisterClass<"Toy", [i16], 16, (add)>;
def MY_EMPTY : Inst<(outs MyEmpty:$d), (ins i16imm:$a, MyUntyped:$b)>;
def MY_NAMELESS : Inst<(outs), (ins i16imm)>;
def my_unset : SDNode<"UNSET", ?, [?]>;
def my_far : SDNode<"FAR", SDTypeProfile<1, 0, [SDTCisVT<7, i16>]>>;
def int_my_unset : Intrinsic<[llvm_i16_ty], []> { let IntrProperties = ?; }
def MyBroken : Pat<(i16 (fneg GPR:$a)), (ONE $a)>;

// uses: i16
// uses: Other

//> i16: i16 (16 bits, integer), legal in {DefaultMode}
//>   MyEmpty: 0 registers
//>   my_far: operand 6
//>   int_my_unset: result
//>   MY_EMPTY: $d, $a
//> Other: Other (), legal in {}
//>   int_my_unset: chain
//> MyUntyped holds
//> MyEmpty holds i16{DefaultMode}
