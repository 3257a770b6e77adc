include "toy.td"

def Scalable : RegisterClass<"Toy", [nxv4i32], 128, (add V0)>;

//> 3:38 bad-register-class: `nxv4i32` has no fixed size, so `Scalable` needs a `Size`
