// An intrinsic's name or properties break one of LLVM's rules. Its name must start with its
// target's prefix.
// Mend: Rename the intrinsic, or change its `TargetPrefix`.
// Edit: int_other_halt => int_toy_halt
include "toy.inc"

let TargetPrefix = "toy" in
def int_other_halt : Intrinsic<[], []>;
