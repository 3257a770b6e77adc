// A value that `apply` makes needs a type: a written one, or that of a matched operand to which its
// instructions tie it.
// Mend: Write a type where the value is defined, or `GITypeOf` a matched operand.
// Edit: G_ZEXT $wide => G_ZEXT i64:$wide
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE $d, $x)), (apply (G_ZEXT $wide, $x), (G_TRUNC $d, $wide))>;
def Combiner : GICombiner<"Combiner", [rule]>;
