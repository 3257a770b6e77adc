// backend: -gen-dag-isel
// The corrected form of shuffle-changes-width.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def R2 : Register<"r2">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;
def Half : RegisterClass<"Toy", [v4i16], 64, (add R1)>;
def Full : RegisterClass<"Toy", [v8i16], 128, (add R2)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def TOP : Inst<(outs Half:$d), (ins Full:$v)>;
def : Pat<(v4i16
            (extract_subvector (v8i16 Full:$v), (i32 4))),
          (TOP Full:$v)>;
