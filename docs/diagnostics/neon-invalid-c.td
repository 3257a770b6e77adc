// The header can be written, but will not compile: it uses a type that C lacks, as `float8x8_t`
// here, or defines a name twice.
include "neon.inc"

def VTOFLOAT : Inst<"vtofloat", "F.", "ci">;
