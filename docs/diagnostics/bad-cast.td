// A cast has one operand, and one type for each of its results. A typed leaf has no parentheses.
// Mend: Drop the parentheses round a typed leaf, or give the cast its one operand.
// Edit: (i32:$b) => i32:$b
include "toy.inc"

def : Pat<(xor i32:$a, (i32:$b)), (TWO $a, $b)>;
