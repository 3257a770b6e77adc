// The type cannot be put into the name. The `q` of a 128-bit vector goes before the first `_`, and
// a `VInst` gets no suffix that would supply one.
// Mend: Use a class that adds a suffix, or put a `_` in the name.
// Edit: VInst => Inst
include "neon.inc"

def VPLAIN : VInst<"vplain", "..", "Qi">;
