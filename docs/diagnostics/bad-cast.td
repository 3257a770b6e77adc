// A cast has one operand, and one type for each of its results. A typed leaf has no parentheses.
include "toy.inc"

def : Pat<(xor i32:$a, (i32:$b)), (TWO $a, $b)>;
