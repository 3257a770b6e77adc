// A number does not fit in the type that it is given.
// Mend: Write a number that fits, as a signed or as an unsigned one, or use a wider type.
// Edit: 0x100000000 => 0x10000000
include "toy.inc"

def : Pat<(and GPR:$a, 0x100000000), (ONE $a)>;
