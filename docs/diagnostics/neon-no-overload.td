// A call fits no intrinsic of that name, or more than one. The notes say why for each candidate.
// Mend: Define the callee for every type of the caller, or cast the arguments.
// Edit: "vfold", "..", "si" => "vfold", "..", "siQi"
include "neon.inc"

def VFOLD : Inst<"vfold", "..", "si">;
def VFOLD2 : Inst<"vfold2", "..", "siQi", Op<(call "vfold", $p0)>>;
