// Modifiers, a cast or a shuffle ask for a type that cannot be made. Here the builtin would have to
// be overloaded for elements of 4 bits.
include "neon.inc"

def VNARROW : Inst<"vnarrow", "<Q", "cs">;
