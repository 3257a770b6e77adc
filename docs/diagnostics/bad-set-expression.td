// The dag that lists the members of a register class cannot be evaluated.
// Mend: Name only registers that exist. A `sequence` includes both of its ends.
// Edit: 0, 2 => 0, 1
include "toy.inc"

def MORE : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 2)>;
