include "llvm/Target/Target.td"

def int_my_half : Intrinsic<[llvm_half_ty], []>;
def my_half : SDNode<"HALF", SDTypeProfile<1, 0, [SDTCisVT<0, f16>]>>;
def MY_UNREAD : Instruction { let OutOperandList = (outs f32imm:$d); }

// uses: f16
// uses: f32

//> f16: f16 (16 bits, floating point), legal in {}
//>   my_half: result
//>   int_my_half: result
//> f32: f32 (32 bits, floating point), legal in {}
