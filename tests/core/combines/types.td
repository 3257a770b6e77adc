include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def chain : GICombineRule<(defs root:$dst),
  (match (G_MUL i32:$dst, $x, 3)),
  (apply (G_FNEG $far, $near), (G_SUB $near, 0, $t), (G_FREEZE $t, $x), (G_ADD $dst, $far, 1))>;

def written : GICombineRule<(defs root:$dst),
  (match (G_CTPOP $dst, $x)),
  (apply (G_ZEXT v2i64:$wide, $x), (G_TRUNC GITypeOf<"$x">:$t, $wide),
         (G_SEXT_INREG $dst, $t, 300))>;

def Combiner : GICombiner<"Combiner", [
  chain, written]>;
