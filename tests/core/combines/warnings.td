include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def literals : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)),
  (apply (G_ICMP i1:$c, (i32 32), $x, $x), (G_FCONSTANT $f, 0), (G_SELECT $d, $c, $x, $f))>;
def dollar : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply [{ use($x); }])>;
def idle: GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply (COPY $d))>;

def Combiner : GICombiner<"Combiner", [
  literals, dollar]>;
