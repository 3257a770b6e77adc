// llvm-tblgen leaves the pattern out in silence, because a node gets no type at all or because no
// hardware mode suits all its types.
// Mend: Cast the node that has no type, or remove the pattern if no mode needs it.
// Edit: (COPY_TO_REGCLASS $a, GPR) => (i32 (COPY_TO_REGCLASS $a, GPR))
include "toy.inc"

def : Pat<(abs GPR:$a), (COPY_TO_REGCLASS (COPY_TO_REGCLASS $a, GPR), GPR)>;
