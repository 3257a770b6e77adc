// The type cannot be put into the name. The `q` of a 128-bit vector goes before the first `_`, and
// a `VInst` gets no suffix that would supply one.
include "neon.inc"

def VPLAIN : VInst<"vplain", "..", "Qi">;
