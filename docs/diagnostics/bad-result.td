// A result must be one tree of things that can be emitted.
include "toy.inc"

def : Pattern<(abs GPR:$a), [(ONE $a), (ONE $a)]>;
