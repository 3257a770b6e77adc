// Several types are left for a node. A cast decides. A new register class can cause this, by making
// more types legal.
// Mend: Cast the node that the error names. The explorer offers each cast that works.
// Edit: 1 => (i32 1)
include "toy.inc"

def WIDE : RegisterClass<"Toy", [i64], 64, (add R1)>;
def : Pat<(shl GPR:$a, 1), (ONE $a)>;
