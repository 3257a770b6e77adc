// An instruction's own pattern must use the names and classes of its `outs` and `ins`.
include "toy.inc"

def ABS : Inst<(outs GPR:$d), (ins GPR:$src), [(set GPR:$d, (abs GPR:$source))]>;
