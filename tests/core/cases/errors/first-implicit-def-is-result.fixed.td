// backend: -gen-dag-isel
// The corrected form of first-implicit-def-is-result.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def ACC : Register<"acc">;
def OVF : Register<"ovf">;
def Accum : RegisterClass<"Toy", [i16], 16, (add ACC)>;
def Flags : RegisterClass<"Toy", [i1], 8, (add OVF)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def DOUBLE : Inst<(outs), (ins)> {
  let Defs = [ACC, OVF];
  let Pattern = [(set ACC, (shl ACC, (i16 1)))];
}
