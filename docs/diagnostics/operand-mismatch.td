// An instruction's own pattern must use the names and classes of its `outs` and `ins`.
// Mend: Copy each operand from `outs` or `ins`.
// Edit: $source => $src
include "toy.inc"

def ABS : Inst<(outs GPR:$d), (ins GPR:$src), [(set GPR:$d, (abs GPR:$source))]>;
