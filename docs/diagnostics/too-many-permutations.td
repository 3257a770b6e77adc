// The alternatives of fragments multiply, and `MaxPermutations` bounds their product.
include "combine.inc"

def extension : GICombinePatFrag<(outs root:$d), (ins $x),
  !foreach(op, [G_ZEXT, G_SEXT, G_ANYEXT], (pattern (op $d, $x)))>;
let MaxPermutations = 8 in
def rule : GICombineRule<
  (defs root:$d), (match (extension $d, $t), (extension $t, $x)), (apply (G_ANYEXT $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
