// A node is given more or fewer operands than it takes.
include "toy.inc"

def : Pat<(abs GPR:$a), (TWO $a)>;
