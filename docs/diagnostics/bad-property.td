// A node has a property that the selector does not know, or that its kind cannot have.
// Mend: Remove the property, or move it to the `SDNode` that it describes.
// Edit: [SDNPCommutative] => []
include "toy.inc"

def address : ComplexPattern<i32, 1, "selectAddress", [], [SDNPCommutative]>;
