// A choice by hardware mode lists a mode twice, or lacks one that is needed.
include "toy.inc"

def WordVT : ValueTypeByHwMode<[DefaultMode, DefaultMode], [i32, i64]>;
def : Pat<(abs WordVT:$a), (ONE $a)>;
