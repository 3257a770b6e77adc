include "llvm/Target/Target.td"
def Toy : Target;

//> 2:5 «Toy» no-target: `Toy` has no `RegisterClass`
