// The alternatives of fragments multiply, and `MaxPermutations` bounds their product.
// Mend: Raise `MaxPermutations`, or split the rule.
// Edit: 8 => 9
include "combine.inc"

def extension : GICombinePatFrag<(outs root:$d), (ins $x),
  !foreach(op, [G_ZEXT, G_SEXT, G_ANYEXT], (pattern (op $d, $x)))>;
let MaxPermutations = 8 in
def rule : GICombineRule<
  (defs root:$d), (match (G_OR $d, $a, $b), (extension $a, $x), (extension $b, $y)),
  (apply (G_XOR $d, $a, $b))>;
def Combiner : GICombiner<"Combiner", [rule]>;
