// `set` belongs at the top of an instruction's own pattern. A `Pat` matches just the value.
include "toy.inc"

def : Pat<(set GPR:$d, (ctlz GPR:$a)), (ONE $a)>;
