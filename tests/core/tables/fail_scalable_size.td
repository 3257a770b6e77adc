include "toy.td"

def Scalable : RegisterClass<"Toy", [nxv4i32], 128, (add V0)>;
