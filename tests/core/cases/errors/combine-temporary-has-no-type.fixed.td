// backend: -gen-global-isel-combiner -combiners=ToyCombiner
// The corrected form of combine-temporary-has-no-type.td.
include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }

def widen_ctpop : GICombineRule<
  (defs root:$res),
  (match (G_CTPOP $res, $val)),
  (apply (G_ZEXT i64:$wide, $val),
         (G_CTPOP i64:$count, $wide),
         (G_TRUNC $res, $count))>;
def ToyCombiner : GICombiner<"ToyCombinerImpl", [widen_ctpop]>;
