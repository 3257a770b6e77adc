// A pattern loads, stores or has side effects where its instructions say that they do not, or an
// instruction stores where its pattern does not.
// Mend: Correct the instruction's flag, or leave it unset so that it is inferred.
// Edit: false => true
include "toy.inc"

let mayLoad = false in
def FETCH : Inst<(outs GPR:$d), (ins GPR:$p), [(set GPR:$d, (load GPR:$p))]>;
