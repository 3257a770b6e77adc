// A type string or a prototype has a letter that means nothing, or a group that is not closed.
// Mend: Letters are case-sensitive. [NEON intrinsics](../neon.md) explains them.
// Edit: (<u) => (<U)
include "neon.inc"

def VNARROW : Inst<"vnarrow", "(<u)Q", "si">;
