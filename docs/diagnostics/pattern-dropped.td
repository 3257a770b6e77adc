// llvm-tblgen leaves the pattern out in silence, because a node gets no type at all or because no
// hardware mode suits all its types.
include "toy.inc"

def : Pat<(abs GPR:$a), (COPY_TO_REGCLASS (COPY_TO_REGCLASS $a, GPR), GPR)>;
