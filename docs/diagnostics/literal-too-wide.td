// A number does not fit in the type that it is given.
include "toy.inc"

def : Pat<(and GPR:$a, 0x100000000), (ONE $a)>;
