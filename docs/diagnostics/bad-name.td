// Each `$name` in a result comes from the source, and each one in the source must be used.
include "toy.inc"

def : Pat<(add GPR:$left, GPR:$right), (TWO $left, $rihgt)>;
