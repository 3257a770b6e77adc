// An operand has the wrong type. The notes lead to the modifier behind each type.
// Mend: Change the modifier, or widen or cast the operand.
// Edit: "(>Q)(>Q)." => "(>Q)(>Q)(>Q)"
include "neon.inc"

def VSUMW : Inst<"vsumw", "(>Q)(>Q).", "s", Op<(op "+", $p0, $p1)>>;
