// backend: -gen-global-isel-combiner -combiners=ToyCombiner
// The corrected form of combine-fconstant-literal.td.
include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }

def self_difference : GICombineRule<
  (defs root:$res),
  (match (G_FSUB $res, $val, $val):$mi),
  (apply [{ Helper.replaceInstWithFConstant(*${mi}, 0.0); }])>;
def ToyCombiner : GICombiner<"ToyCombinerImpl", [self_difference]>;
