// A name has one type throughout a rule. `GITypeOf` is for what `apply` makes, and `GIVariadic` for
// the last input of a variadic instruction.
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE i32:$d, $x)), (apply (COPY i64:$d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
