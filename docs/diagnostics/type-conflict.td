// No type satisfies all that is asked of a node. The notes are constraints that clash by
// themselves.
// Mend: Change the text of any one note. [The two famous errors](../tutorial/two-errors.md) has the
// usual causes.
// Edit: i64 => i32
include "toy.inc"

def : Pat<(i64 (abs GPR:$a)), (ONE $a)>;
