// A node is given more or fewer operands than it takes.
// Mend: Give each operand that the note's declaration has. One with defaults may be left out.
// Edit: (TWO $a) => (TWO $a, $a)
include "toy.inc"

def : Pat<(abs GPR:$a), (TWO $a)>;
