// A dag of an operation is malformed: its operator, the number of its operands, or a variable.
include "neon.inc"

def VSUM : Inst<"vsum", "...", "i", Op<(op "+", $p1, $p2)>>;
