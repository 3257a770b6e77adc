include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def FPR : RegisterClass<"Toy", [f32], 32, (add R0)>;

// Without this class no integer type is legal, which would break the library's own fragments.
def GPR : RegisterClass<"Toy", [i32], 32, (add R0 R0)>;
def : Pat<(f32 (sint_to_fp (i32 1))), (COPY (f32 (IMPLICIT_DEF)))>;

def : Pat<(fneg f32:$a), (COPY $a, $a)>;

//> 9:51 «R0» syntax: expected `,` or `)`, found `R0`
//>   9:43 «(» note: to close this
//> 12:27 «COPY» operand-count: `COPY` takes 1 operand, given 2
//>   Target.td «(ins unknown:$src)» note: the operands of `COPY` are declared here
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
