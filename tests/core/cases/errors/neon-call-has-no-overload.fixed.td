// backend: clang-tblgen -gen-arm-neon
// The corrected form of neon-call-has-no-overload.td.
include "arm_neon_incl.td"

def VFOLD : SInst<"vfold", "..", "siQi">;
def OP_FOLD2 : Op<(call "vfold", (call "vfold", $p0))>;
def VFOLD2 : SOpInst<"vfold2", "..", "siQi", OP_FOLD2>;
