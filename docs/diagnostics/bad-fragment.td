// A fragment's `ops` must list just the operands that its trees use.
include "toy.inc"

def double : PatFrag<(ops node:$value), (add node:$value, node:$valeu)>;
