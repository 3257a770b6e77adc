// A type profile has a constraint that LLVM does not know, or counts that make no sense.
// Mend: Use one of the library's constraints, whose names start with `SDTCis`.
// Edit: SDTypeConstraint<0> => SDTCisInt<0>
include "toy.inc"

def odd : SDNode<"ToyISD::ODD", SDTypeProfile<1, 1, [SDTypeConstraint<0>]>>;
