// A node cannot have the properties of a `ComplexPattern`.
include "toy.inc"

def rooted : SDNode<"ToyISD::ROOTED", SDTIntUnaryOp, [SDNPWantRoot]>;
def : Pat<(rooted GPR:$a), (ONE $a)>;
