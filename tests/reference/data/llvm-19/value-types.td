// Value types with one number are one type, and `iPTRAny` stands for any pointer.
include "toy.inc"

def p0 : PtrValueType<i32, 0>;
def pWord : PtrValueTypeByHwMode<Word, 0>;
def quad : ValueType<128, v4i32.Value>;
let TargetPrefix = "toy" in {
  def int_toy_peek : Intrinsic<[llvm_anyint_ty], [llvm_anyptr_ty], [IntrReadMem]>;
  def int_toy_turn : Intrinsic<[llvm_anyvector_ty], [LLVMMatchType<0>], [IntrNoMem]>;
  def int_toy_hide : Intrinsic<[llvm_any_ty], [LLVMMatchType<0>], [IntrNoMem]>;
}
def : Pat<(Word (int_toy_peek GPR:$p)), (ONE $p)>;
def : Pat<(quad (int_toy_turn quad:$v)), (VONE (VONE $v))>;
def : Pat<(p0 (int_toy_hide p0:$p)), (ONE $p)>;
def : Pat<(pWord (ctpop GPR:$p)), (ONE $p)>;
