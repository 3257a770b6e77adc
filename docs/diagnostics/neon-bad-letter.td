// A type string or a prototype has a letter that means nothing, or a group that is not closed.
include "neon.inc"

def VNARROW : Inst<"vnarrow", "(<u)Q", "si">;
