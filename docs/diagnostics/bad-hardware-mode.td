// A choice by hardware mode lists a mode twice, or lacks one that is needed.
// Mend: List each mode once. `DefaultMode` stands for all that are left out.
// Edit: [DefaultMode, DefaultMode], [i32, i64] => [DefaultMode], [i32]
include "toy.inc"

def WordVT : ValueTypeByHwMode<[DefaultMode, DefaultMode], [i32, i64]>;
def : Pat<(abs WordVT:$a), (ONE $a)>;
