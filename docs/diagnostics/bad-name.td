// Each `$name` in a result comes from the source, and each one in the source must be used.
// Mend: Spell the name as the source does.
// Edit: $rihgt => $right
include "toy.inc"

def : Pat<(add GPR:$left, GPR:$right), (TWO $left, $rihgt)>;
