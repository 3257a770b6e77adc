// A register class lacks types, registers or a size, or one of its settings is out of range.
// Mend: Give the class what the error says that it lacks.
// Edit: [] => [i32]
include "toy.inc"

def TYPELESS : RegisterClass<"Toy", [], 32, (add R0)>;
