// No type satisfies all that is asked of a node. The notes are constraints that clash by
// themselves.
include "toy.inc"

def : Pat<(i64 (abs GPR:$a)), (ONE $a)>;
