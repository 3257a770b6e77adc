// A register class lacks types, registers or a size, or one of its settings is out of range.
include "toy.inc"

def TYPELESS : RegisterClass<"Toy", [], 32, (add R0)>;
