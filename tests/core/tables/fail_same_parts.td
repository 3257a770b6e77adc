include "toy.td"

def Both : RegisterTuples<[low, high], [(add R0, R1), (add R1, R0)]>;
