include "toy.td"

// They are numbered by name, and these come first.
def int_aaa_pick : Intrinsic<[llvm_anyfloat_ty], [LLVMMatchType<0>, llvm_i32_ty], [IntrNoMem]>;
def int_aaa_both : Intrinsic<[llvm_i32_ty, llvm_i64_ty], [llvm_ptr_ty], [IntrReadMem]>;
def int_aaa_mix : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem, Commutative]>;
def int_aaa_wait : Intrinsic<[], [llvm_anyptr_ty]>;

def : Pat<(f64 (int_aaa_pick f64:$x, GPR:$n)), (ANY2 $x, $n)>;
def BOTH : Inst<(outs GPR:$a, WIDE:$b), (ins GPR:$p), [(set GPR:$a, WIDE:$b, (int_aaa_both GPR:$p))]>;
def : Pat<(int_aaa_mix GPR:$a, (ctpop GPR:$b)), (TWO $a, $b)>;
def WAIT : Inst<(outs), (ins GPR:$p), [(int_aaa_wait GPR:$p)]>;

//> Src: (intrinsic_wo_chain:{ *:[f64] } 3:{ *:[iPTR] }, f64:{ *:[f64] }:$x, GPR:{ *:[i32] }:$n) - Complexity = 8
//> Dst: (ANY2:{ *:[f64] } ?:{ *:[f64] }:$x, ?:{ *:[i32] }:$n)
//> Src: (intrinsic_w_chain:{ *:[i32] }:{ *:[i64] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$p) - Complexity = 8
//> Dst: (BOTH:{ *:[i32] }:{ *:[i64] } GPR:{ *:[i32] }:$p)
//> Src: (intrinsic_wo_chain:{ *:[i32] } 2:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b)) - Complexity = 11
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (intrinsic_wo_chain:{ *:[i32] } 2:{ *:[iPTR] }, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b), GPR:{ *:[i32] }:$a) - Complexity = 11
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (intrinsic_void 4:{ *:[iPTR] }, GPR:{ *:[i32] }:$p) - Complexity = 8
//> Dst: (WAIT GPR:{ *:[i32] }:$p)
