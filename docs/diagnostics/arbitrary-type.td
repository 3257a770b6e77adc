// An instruction inside a result whose type nothing decides takes the lowest-numbered type of its
// class. Here that is bf16, in a pattern about f16.
// Mend: Cast the inner instruction to the type that is meant.
// Edit: (HNEG $b) => (f16 (HNEG $b))
include "toy.inc"

def HPR : RegisterClass<"Toy", [f16, bf16], 16, (add R1)>;
def HNEG : Inst<(outs HPR:$d), (ins HPR:$a)>;
def HADD : Inst<(outs HPR:$d), (ins HPR:$a, HPR:$b)>;
def : Pat<(fsub f16:$a, f16:$b), (HADD $a, (HNEG $b))>;
