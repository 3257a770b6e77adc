// Modifiers, a cast or a shuffle ask for a type that cannot be made. Here the builtin would have to
// be overloaded for elements of 4 bits.
// Mend: Leave out the base types that the modifiers do not suit.
// Edit: "cs" => "s"
include "neon.inc"

def VNARROW : Inst<"vnarrow", "<Q", "cs">;
