include "toy.td"

def Both : RegisterTuples<[low, high], [(add R0, R1), (add R1, R0)]>;

//> 3:40 bad-sub-register: `R1_R0` and `R0_R1` are covered by the same parts, so each would lie in the other
