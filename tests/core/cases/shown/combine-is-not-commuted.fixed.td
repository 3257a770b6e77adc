// backend: -gen-global-isel-combiner -combiners=ToyCombiner
// The corrected form of combine-is-not-commuted.td.
include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }

def or_either_way : GICombinePatFrag<
  (outs root:$res), (ins $keep, $other),
  [(pattern (G_AND $both, $keep, $other), (G_OR $res, $keep, $both)),
   (pattern (G_AND $both, $keep, $other), (G_OR $res, $both, $keep))]>;
def absorb : GICombineRule<
  (defs root:$res),
  (match (or_either_way $res, $keep, $other)),
  (apply (COPY $res, $keep))>;
def ToyCombiner : GICombiner<"ToyCombinerImpl", [absorb]>;
