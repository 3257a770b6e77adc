include "toy.td"

def third : SubRegIndex<32, 64>;
def Twos : RegisterTuples<[low, high], [(add R1), (add R2)]>;
def Threes : RegisterTuples<[low, high, third], [(add R0, R1), (add R1, R2), (add R2, R3)]>;
// R1_R2 ends one of these and starts the other, under indices that nothing declares.
def Triple : RegisterClass<"Toy", [v3i32], 32, (add Threes)>;
