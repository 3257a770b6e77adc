// A dag of an operation is malformed: its operator, the number of its operands, or a variable.
// Mend: Parameters count from `$p0`, and the first modifier of a prototype is the result.
// Edit: $p1, $p2 => $p0, $p1
include "neon.inc"

def VSUM : Inst<"vsum", "...", "i", Op<(op "+", $p1, $p2)>>;
