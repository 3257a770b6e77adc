class Target;
class RegisterClass;
def Toy : Target;
def GPR : RegisterClass;

//> 1:1 «» no-target: patterns need the library: include `llvm/Target/Target.td`
//> 3:5 «Toy» bad-field: `Toy` has no field `InstructionSet`
//> 4:5 «GPR» bad-field: `GPR` has no field `RegTypes`
