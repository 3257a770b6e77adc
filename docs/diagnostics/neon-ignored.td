// Something has no effect on the header: the end of a string, a spare operand, or a whole intrinsic
// whose calls go round in a circle. Here `Q` comes after the letter that it was meant for.
// Mend: Put a prefix before its type's letter, or remove what has no effect.
// Edit: "siQ" => "sQi"
include "neon.inc"

def VFOLD : Inst<"vfold", "..", "siQ">;
