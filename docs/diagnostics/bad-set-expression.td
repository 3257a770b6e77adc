// The dag that lists the members of a register class cannot be evaluated.
include "toy.inc"

def MORE : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 2)>;
