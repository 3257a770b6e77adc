// A fragment's `ops` must list just the operands that its trees use.
// Mend: Spell each operand as `ops` does, and use them all.
// Edit: $valeu => $value
include "toy.inc"

def double : PatFrag<(ops node:$value), (add node:$value, node:$valeu)>;
