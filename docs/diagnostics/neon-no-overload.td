// A call fits no intrinsic of that name, or more than one. The notes say why for each candidate.
include "neon.inc"

def VFOLD : Inst<"vfold", "..", "si">;
def VFOLD2 : Inst<"vfold2", "..", "siQi", Op<(call "vfold", $p0)>>;
