// Only registers can be clobbered.
include "toy.inc"

def NEG : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (abs GPR:$a)), (implicit CCR)]>;
