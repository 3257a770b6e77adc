// backend: -gen-dag-isel
// The corrected form of predicate-inside-complex-pattern.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0, R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def even_reg : PatLeaf<(i32 GPR:$r), [{ return isKnownEven(N); }]>;
def scaled : ComplexPattern<i32, 2, "selectScaled">;
def CNT : Inst<(outs GPR:$d), (ins GPR:$a, i32imm:$s)>;
def ctpop_even : PatFrag<(ops node:$x), (ctpop node:$x),
                         [{ return isKnownEven(N->getOperand(0).getNode()); }]>;
def : Pat<(ctpop_even (scaled i32:$a, i32:$s)),
          (CNT $a, $s)>;
