// The operands of a `ComplexPattern` are what its C++ function returns. They are not matched, so a
// predicate on one is never called.
// Mend: Make the test in the C++ function, and leave the predicate out.
// Edit: even:$a => GPR:$a
include "toy.inc"

def even : PatLeaf<(i32 GPR:$r), [{ return isKnownEven(N); }]>;
def scaled : ComplexPattern<i32, 2, "selectScaled">;
def : Pat<(abs (scaled even:$a, i32:$s)), (TWO $a, $s)>;
