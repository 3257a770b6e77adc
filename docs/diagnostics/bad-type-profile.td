// A type profile has a constraint that LLVM does not know, or counts that make no sense.
include "toy.inc"

def odd : SDNode<"ToyISD::ODD", SDTypeProfile<1, 1, [SDTypeConstraint<0>]>>;
