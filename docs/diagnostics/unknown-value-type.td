// llvm-tblgen knows only the value types that it was built with. For one that a target defines, it
// writes an unrelated type into its tables.
// Mend: Add the type to LLVM's own `ValueTypes.td`, and build `llvm-tblgen` again.
include "toy.inc"

def i48 : VTInt<48>;
def ACC : RegisterClass<"Toy", [i48], 64, (add R1)>;
