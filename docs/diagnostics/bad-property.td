// A node has a property that the selector does not know, or that its kind cannot have.
include "toy.inc"

def address : ComplexPattern<i32, 1, "selectAddress", [], [SDNPCommutative]>;
