// A result must be one tree of things that can be emitted.
// Mend: Nest the instructions in one tree, or emit a pseudo-instruction and expand it later.
// Edit: (ONE $a), (ONE $a) => (ONE (ONE $a))
include "toy.inc"

def : Pattern<(abs GPR:$a), [(ONE $a), (ONE $a)]>;
