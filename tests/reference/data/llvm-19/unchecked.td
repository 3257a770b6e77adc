// Later releases refuse each of these.
include "toy.inc"

let CopyCost = 1000 in def Dear : RegisterClass<"Toy", [i32], 32, (add FLAGS)>;
let TargetPrefix = "toy" in {
  def int_toy_any : Intrinsic<[llvm_anyint_ty], [], [IntrNoMem]>;
  def int_toy_any_i32 : Intrinsic<[llvm_i32_ty], [], [IntrNoMem]>;
}
def : Pat<(add GPR:$a, 0x1ffffffff), (ONE $a)>;
def : Pat<(sub GPR:$a, !add(!shl(1, 65), !srl(256, -63), !sra(-8, 64))), (ONE $a)>;
