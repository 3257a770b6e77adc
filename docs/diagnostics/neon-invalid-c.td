// The header can be written, but will not compile: it uses a type that C lacks, as `float8x8_t`
// here, or defines a name twice.
// Mend: Leave out the base types that have no such C type.
// Edit: "ci" => "i"
include "neon.inc"

def VTOFLOAT : Inst<"vtofloat", "F.", "ci">;
