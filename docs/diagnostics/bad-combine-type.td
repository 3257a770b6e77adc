// A name has one type throughout a rule. `GITypeOf` is for what `apply` makes, and `GIVariadic` for
// the last input of a variadic instruction.
// Mend: Write a name's type once, where it is matched.
// Edit: i64:$d => $d
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE i32:$d, $x)), (apply (COPY i64:$d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
