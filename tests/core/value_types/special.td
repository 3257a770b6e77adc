include "toy.td"

def MyPair : RegisterClass<"Toy", [untyped], 32, (add R0)> { let Size = 64; }
def MY_PAIR : Inst<(outs MyPair:$d), (ins)>;
def target : Operand<OtherVT>;
def MY_JUMP : Inst<(outs), (ins target:$to), [(br bb:$to)]>;

def my_call : SDNode<"CALL", SDTypeProfile<0, 1, [SDTCisPtrTy<0>]>,
                     [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue]>;
def my_lanes : SDNode<"LANES", SDTypeProfile<2, 0, [SDTCVecEltisVT<1, f16>]>>;
def int_my_read : Intrinsic<[llvm_v8f16_ty], [llvm_v8f16_ty], [IntrReadMem]>;
def int_my_any : Intrinsic<[llvm_anyvector_ty], [], [IntrNoMem]>;
def MY_ANY : Inst<(outs unknown:$d), (ins)>;
def MyOverload : Pat<(v4f32 (int_my_any)), (MY_ANY)>;

// uses: OtherVT
// uses: Glue
// uses: Untyped
// uses: iPTR
// uses: f16
// uses: v8f16
// uses: vAny
// uses: v4f32
// uses: nxv2i32

//> OtherVT: Other (), legal in {}
//>   my_call: chain
//>   int_my_read: chain
//>   MY_JUMP: in 1 pattern · $to
//>   MY_JUMP: (br bb:$to) → MY_JUMP
//> Glue: Glue (), legal in {}
//>   my_call: optional glue in, glue out
//> Untyped: Untyped (), legal in {DefaultMode}
//>   MyPair: 1 register
//>   MY_PAIR: $d
//> iPTR: iPTR (), legal in {}
//>   my_call: operand 0
//> f16: f16 (16 bits, floating point), legal in {}
//>   my_lanes: elements of result 1
//> v8f16: v8f16 (128 bits: 8 × f16), legal in {}
//>   int_my_read: result, operand 0
//> vAny: vAny (), legal in {}
//>   int_my_any: result
//> v4f32: v4f32 (128 bits: 4 × f32), legal in {DefaultMode}
//>   int_my_any: in 1 pattern
//>   MY_ANY: in 1 pattern
//>   MyOverload: (v4f32 (int_my_any)) → (MY_ANY)
//> nxv2i32: nxv2i32 (vscale × 64 bits: vscale × 2 × i32), legal in {}
//> MyPair holds Untyped{DefaultMode}
