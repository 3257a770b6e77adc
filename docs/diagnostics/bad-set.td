// `set` belongs at the top of an instruction's own pattern. A `Pat` matches just the value.
// Mend: Leave the `set` out. The result's instruction has the output.
// Edit: (set GPR:$d, (ctlz GPR:$a)) => (ctlz GPR:$a)
include "toy.inc"

def : Pat<(set GPR:$d, (ctlz GPR:$a)), (ONE $a)>;
