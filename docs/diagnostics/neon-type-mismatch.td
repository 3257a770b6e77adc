// An operand has the wrong type. The notes lead to the modifier behind each type.
include "neon.inc"

def VSUMW : Inst<"vsumw", "(>Q)(>Q).", "s", Op<(op "+", $p0, $p1)>>;
